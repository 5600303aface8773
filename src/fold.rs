//! Comparing text as people type it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whether text that is already folded holds every word of a folded query.
pub fn holds_all(folded: &str, query: &str) -> bool {
    query.split_whitespace().all(|word| folded.contains(word))
}

/// The text in lower case and without accents, for searching and for matching headers.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd()
        .filter(|letter| !is_combining_mark(*letter))
        .flat_map(char::to_lowercase)
        .collect()
}
