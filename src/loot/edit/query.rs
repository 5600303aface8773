//! Searching, filtering and sorting a draft's items.

use std::collections::BTreeMap;

use super::{Change, Step};
use crate::fold::{fold, holds_all};
use crate::loot::pack::{Draft, Item, Tier, Tongue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortKey {
    Name,
    Class,
    Value,
    Index,
}

/// The default gives every item, in the pack's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Each word must be in the item's names, id or tags.
    pub words: String,
    pub class: Option<String>,
    pub tag: Option<String>,
    pub tier: Option<Tier>,
    pub sort: Option<SortKey>,
    pub falling: bool,
}

/// Answers queries. It keeps each item's folded words, since folding is the slow part.
pub struct Finder {
    tongue: Tongue,
    /// By position; empty until needed.
    words: Vec<String>,
}

impl Finder {
    pub fn new(tongue: Tongue) -> Self {
        Self {
            tongue,
            words: Vec::new(),
        }
    }

    /// Must hear of every change, before the draft undergoes it.
    pub fn follow(&mut self, draft: &Draft, change: &Change) {
        for (done, step) in change.0.iter().enumerate() {
            match step {
                Step::Frame(_) => {}
                Step::Set(items) => {
                    for (at, new) in items {
                        let old = draft.items.get(*at).filter(|_| done == 0);
                        let same = |old: &Item| {
                            (&old.name, &old.id, &old.tags) == (&new.name, &new.id, &new.tags)
                        };
                        if let Some(words) =
                            self.words.get_mut(*at).filter(|_| !old.is_some_and(same))
                        {
                            words.clear();
                        }
                    }
                }
                Step::Insert(items) => self.words.truncate(items.first().map_or(0, |(at, _)| *at)),
                Step::Remove(gone) => self.words.truncate(gone.first().map_or(0, |at| *at)),
            }
        }
    }

    /// Folds the words of up to `most` items ahead of need, and says whether any are left.
    pub fn prepare(&mut self, draft: &Draft, most: usize) -> bool {
        self.words.resize(draft.items.len(), String::new());
        let mut unknown =
            (self.words.iter_mut().zip(&draft.items)).filter(|(words, _)| words.is_empty());
        for (words, item) in unknown.by_ref().take(most) {
            let (name, tags) = (&item.name, item.tags.join("\n"));
            let other = if self.tongue == Tongue::En {
                &name.it
            } else {
                &name.en
            };
            *words = [name.get(self.tongue), other, &item.id, &tags]
                .map(fold)
                .join("\n");
        }
        unknown.next().is_some()
    }

    /// The positions of the items that answer the query, in its order.
    pub fn find(&mut self, draft: &Draft, query: &Query) -> Vec<usize> {
        let words = fold(&query.words);
        let words = words.trim();
        if !words.is_empty() || query.sort == Some(SortKey::Name) {
            self.prepare(draft, usize::MAX);
        }
        let answers = |(at, item): &(usize, &Item)| {
            query
                .class
                .as_ref()
                .is_none_or(|class| item.class == *class)
                && query.tag.as_ref().is_none_or(|tag| item.has_tag(tag))
                && query
                    .tier
                    .is_none_or(|tier| Tier::of(draft.index_of(item)) == tier)
                && (words.is_empty() || holds_all(&self.words[*at], words))
        };
        let found = draft.items.iter().enumerate().filter(answers);
        let classes: BTreeMap<&str, &str> = (draft.classes.iter())
            .map(|class| (class.id.as_str(), class.name.get(self.tongue)))
            .collect();
        let key = |(at, item): (usize, &Item)| match query.sort {
            None => (0, "", at),
            Some(SortKey::Name) => (0, self.words[at].as_str(), at),
            Some(SortKey::Class) => (
                0,
                classes.get(item.class.as_str()).copied().unwrap_or(""),
                at,
            ),
            Some(SortKey::Value) => (item.value, "", at),
            Some(SortKey::Index) => (draft.index_of(item), "", at),
        };
        let mut keyed: Vec<_> = found.map(key).collect();
        if query.sort.is_some() {
            keyed.sort_unstable();
        }
        if query.falling {
            keyed.reverse();
        }
        keyed.into_iter().map(|(.., at)| at).collect()
    }
}
