//! Comparing text as people type it.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// Whether text that is already folded holds every word of a folded query.
pub fn holds_all(folded: &str, query: &str) -> bool {
    query.split_whitespace().all(|word| folded.contains(word))
}

/// The text in lower case and without accents, for searching and for matching headers.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // `nfd()` would add its compatibility tables to every page's download.
    let mut folded = String::with_capacity(text.len());
    for letter in text.chars() {
        decompose_canonical(letter, |part| {
            if !is_combining_mark(part) {
                folded.extend(part.to_lowercase());
            }
        });
    }
    folded
}
