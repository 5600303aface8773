//! A chance as a master types it.

use super::table::Notation;

/// The chance in `1 in 2,300`, `1 su 2.300`, `3/100` or `0,5%`: above 0, and at most 1.
///
/// `comma_groups` says whether `2,300` is a whole number, as it is in English.
pub fn read(text: &str, comma_groups: bool) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let decimal = |text: &str| {
        let is_plain = |letter: char| letter.is_ascii_digit() || ".,".contains(letter);
        let text = Some(text.trim()).filter(|text| text.chars().all(is_plain))?;
        text.replace(',', ".").parse::<f64>().ok()
    };
    let count = |text: &str| {
        let notation = Notation {
            comma_groups,
            units: &[],
        };
        let whole = notation.read(text, 0..=u32::MAX).ok();
        whole.map(f64::from).or_else(|| decimal(text))
    };
    let chance = match text.strip_suffix('%') {
        Some(per_cent) => decimal(per_cent)? / 100.0,
        None => {
            let mut joints = ["in", "su", "/", ":"].into_iter();
            let (times, every) = joints.find_map(|joint| text.split_once(joint))?;
            count(times)? / count(every)?
        }
    };
    (chance > 0.0 && chance <= 1.0).then_some(chance)
}
