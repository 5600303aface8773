//! Searching, filtering and sorting a draft's items.

use std::collections::BTreeMap;

use super::{Change, Field, Step};
use crate::fold::{Search, fold};
use crate::loot::pack::{Class, Draft, Item, Tier, Tongue};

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

/// Answers queries. It keeps each item's folded words and their order, which are the slow parts.
pub struct Finder {
    tongue: Tongue,
    /// By position; empty until needed.
    words: Vec<String>,
    /// Every position, in the order of its words; empty until needed.
    by_name: Vec<usize>,
}

impl Finder {
    pub fn new(tongue: Tongue) -> Self {
        Self {
            tongue,
            words: Vec::new(),
            by_name: Vec::new(),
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
                        if !old.is_some_and(same) {
                            self.forget(*at);
                        }
                    }
                }
                Step::Patch(fields) => {
                    for (at, field) in fields {
                        if matches!(field, Field::Tags(_)) {
                            self.forget(*at);
                        }
                    }
                }
                Step::Insert(items) => self.forget_from(items.first().map_or(0, |(at, _)| *at)),
                Step::Remove(gone) => self.forget_from(gone.first().map_or(0, |at| *at)),
            }
        }
    }

    fn forget(&mut self, at: usize) {
        self.by_name.clear();
        if let Some(words) = self.words.get_mut(at) {
            words.clear();
        }
    }

    fn forget_from(&mut self, at: usize) {
        self.by_name.clear();
        self.words.truncate(at);
    }

    /// Works ahead of need on up to `most` items, and says whether any are left.
    pub fn prepare(&mut self, draft: &Draft, most: usize) -> bool {
        let unfinished = self.fold_words(draft, most);
        if !unfinished && self.by_name.is_empty() {
            let mut named: Vec<_> = self.words.iter().zip(0..).collect();
            named.sort_unstable();
            self.by_name = named.into_iter().map(|(_, at)| at).collect();
        }
        unfinished
    }

    fn fold_words(&mut self, draft: &Draft, most: usize) -> bool {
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
        let search = Search::new(&query.words);
        let mut found = if query.sort == Some(SortKey::Name) {
            self.prepare(draft, usize::MAX);
            self.by_name.clone()
        } else {
            (0..draft.items.len()).collect()
        };
        if !search.is_empty() {
            self.fold_words(draft, usize::MAX);
            found.retain(|at| search.matches(&self.words[*at]));
        }
        let items = draft.items.as_slice();
        if let Some(class) = &query.class {
            found.retain(|at| items[*at].class == *class);
        }
        if let Some(tag) = &query.tag {
            found.retain(|at| items[*at].has_tag(tag));
        }
        if let Some(tier) = query.tier {
            found.retain(|at| Tier::of(draft.index_of(&items[*at])) == tier);
        }
        match query.sort {
            None | Some(SortKey::Name) => {}
            Some(SortKey::Class) => {
                let ranks = self.class_ranks(draft);
                let rank = |at: usize| ranks.get(items[at].class.as_str()).copied();
                sort_by_number(&mut found, &|at| rank(at).unwrap_or(0));
            }
            Some(SortKey::Value) => sort_by_number(&mut found, &|at| items[at].value),
            Some(SortKey::Index) => sort_by_number(&mut found, &|at| draft.index_of(&items[at])),
        }
        if query.falling {
            found.reverse();
        }
        found
    }

    /// By id, how many classes have an earlier name or the same.
    fn class_ranks<'a>(&self, draft: &'a Draft) -> BTreeMap<&'a str, u32> {
        let name = |class: &'a Class| class.name.get(self.tongue);
        let rank = |class: &'a Class| {
            let earlier = (draft.classes.iter()).filter(|other| name(other) <= name(class));
            (class.id.as_str(), earlier.count() as u32)
        };
        draft.classes.iter().map(rank).collect()
    }
}

/// Equal numbers keep the pack's order.
fn sort_by_number(positions: &mut [usize], number: &dyn Fn(usize) -> u32) {
    let key = |at: &usize| u64::from(number(*at)) << 32 | *at as u64;
    let mut keys: Vec<u64> = positions.iter().map(key).collect();
    keys.sort_unstable();
    for (position, key) in positions.iter_mut().zip(keys) {
        *position = key as u32 as usize;
    }
}
