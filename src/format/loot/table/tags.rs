//! An item's tags in one cell.

use std::collections::BTreeMap;

use super::key;
use crate::loot::pack::{Draft, tag};

const SEPARATORS: [char; 4] = [',', ';', '|', '\n'];
const ESCAPE: char = '\\';

const ITALIAN: [(&str, &str); 5] = [
    ("deperibile", tag::PERISHABLE),
    ("commestibile", tag::EDIBLE),
    ("testa", tag::HEAD),
    ("mani", tag::HANDS),
    ("piedi", tag::FEET),
];

/// The tags parted by commas. A separator inside a tag takes a backslash.
pub fn join_tags(tags: &[String]) -> String {
    let mut cell = String::new();
    for tag in tags {
        if !cell.is_empty() {
            cell.push_str(", ");
        }
        for letter in tag.chars() {
            if letter == ESCAPE || SEPARATORS.contains(&letter) {
                cell.push(ESCAPE);
            }
            cell.push(letter);
        }
    }
    cell
}

pub fn split_tags(cell: &str) -> Vec<String> {
    let (mut tags, mut tag) = (Vec::new(), String::new());
    let mut letters = cell.chars();
    loop {
        match letters.next() {
            Some(ESCAPE) => tag.extend(letters.next()),
            Some(letter) if !SEPARATORS.contains(&letter) => tag.push(letter),
            end => {
                tags.extend(Some(tag.trim().to_owned()).filter(|tag| !tag.is_empty()));
                tag.clear();
                if end.is_none() {
                    return tags;
                }
            }
        }
    }
}

/// Turns the words of a table into the tags that a pack's rules read.
pub struct Vocabulary(BTreeMap<String, String>);

impl Vocabulary {
    pub fn of(draft: &Draft) -> Self {
        let mut words = BTreeMap::new();
        for (word, tag) in ITALIAN
            .into_iter()
            .chain(tag::RESERVED.map(|tag| (tag, tag)))
        {
            words.insert(word.to_owned(), tag.to_owned());
        }
        for archetype in &draft.archetypes {
            for word in [&archetype.name.en, &archetype.name.it, &archetype.id] {
                words.insert(key(word), archetype.id.clone());
            }
        }
        // A tag that the pack already uses means itself.
        for tag in draft.items.iter().flat_map(|item| &item.tags) {
            if words.get(tag) != Some(tag) {
                words.insert(tag.clone(), tag.clone());
            }
        }
        Self(words)
    }

    pub fn tags(&self, written: &[String]) -> Vec<String> {
        let known = |word: &String| self.0.get(word).or_else(|| self.0.get(&key(word)));
        let mut tags: Vec<String> = (written.iter())
            .map(|word| known(word).unwrap_or(word).clone())
            .collect();
        tags.dedup();
        tags
    }
}
