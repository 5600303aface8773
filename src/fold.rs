//! Comparing text as people type it.

use std::ops::RangeInclusive;

/// The marks that Latin, Greek and Cyrillic letters decompose into.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The words that someone is looking for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search(Vec<String>);

impl Search {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().map(str::to_owned).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether text that is already folded holds every word.
    pub fn matches(&self, folded: &str) -> bool {
        self.0.iter().all(|word| folded.contains(word.as_str()))
    }
}

/// The text in lower case and without accents, for searching and for matching headers.
pub fn fold(text: &str) -> String {
    fold_with(text, Form::Nfd)
}

/// As [`fold`], and with ligatures, wide letters and the like as plain ones.
pub fn fold_loosely(text: &str) -> String {
    fold_with(text, Form::Nfkd)
}

enum Form {
    Nfd,
    Nfkd,
}

fn fold_with(text: &str, form: Form) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let parts = normalise(text, form);
    let letters = parts.chars().filter(|part| !ACCENTS.contains(part));
    letters.flat_map(char::to_lowercase).collect()
}

#[cfg(not(target_arch = "wasm32"))]
fn normalise(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Nfd => text.nfd().collect(),
        Form::Nfkd => text.nfkd().collect(),
    }
}

/// JavaScript's tables give the same, and the crate's would add up to 80 KB to a page's download.
#[cfg(target_arch = "wasm32")]
fn normalise(text: &str, form: Form) -> String {
    let name = match form {
        Form::Nfd => "NFD",
        Form::Nfkd => "NFKD",
    };
    js_sys::JsString::from(text).normalize(name).into()
}
