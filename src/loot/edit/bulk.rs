//! One edit made to many items.

use super::{Change, Step};
use crate::loot::pack::{Draft, Item, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bulk {
    Class(String),
    Value(u32),
    /// Takes each value to this per cent of itself, to the nearest whole number.
    ScaleValue(u32),
    Rarity(Option<u32>),
    AddTags(Vec<String>),
    RemoveTags(Vec<String>),
}

impl Bulk {
    /// The change to the items at those rising positions. It leaves out any that would not differ.
    pub fn change(&self, draft: &Draft, positions: impl IntoIterator<Item = usize>) -> Change {
        let edited = |at: usize| {
            let old = draft.items.get(at)?;
            let mut item = old.clone();
            self.edit(&mut item);
            (item != *old).then_some((at, item))
        };
        Change(vec![Step::Set(
            positions.into_iter().filter_map(edited).collect(),
        )])
    }

    fn edit(&self, item: &mut Item) {
        match self {
            Self::Class(class) => item.class.clone_from(class),
            Self::Value(value) => item.value = *value,
            Self::ScaleValue(per_cent) => {
                let value = (u64::from(item.value) * u64::from(*per_cent) + 50) / 100;
                item.value = value.min(limits::AMOUNT.into()) as u32;
            }
            Self::Rarity(rarity) => item.rarity = *rarity,
            Self::AddTags(tags) => {
                for tag in tags {
                    if !item.has_tag(tag) {
                        item.tags.push(tag.clone());
                    }
                }
            }
            Self::RemoveTags(tags) => item.tags.retain(|tag| !tags.contains(tag)),
        }
    }
}
