//! One edit made to many items.

use super::{Change, Field, Step};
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
        let edited = |at: usize| Some((at, self.edit(draft.items.get(at)?)?));
        Change(vec![Step::Patch(
            positions.into_iter().filter_map(edited).collect(),
        )])
    }

    /// The field as it becomes, unless it is so already.
    fn edit(&self, item: &Item) -> Option<Field> {
        let priced = |value: u32| (value != item.value).then_some(Field::Value(value));
        match self {
            Self::Class(class) => (*class != item.class).then(|| Field::Class(class.clone())),
            Self::Value(value) => priced(*value),
            Self::ScaleValue(per_cent) => {
                let value = (u64::from(item.value) * u64::from(*per_cent) + 50) / 100;
                priced(value.min(limits::AMOUNT.into()) as u32)
            }
            Self::Rarity(rarity) => (*rarity != item.rarity).then_some(Field::Rarity(*rarity)),
            Self::AddTags(added) => (!added.iter().all(|tag| item.has_tag(tag))).then(|| {
                let mut tags = item.tags.clone();
                for tag in added {
                    if !tags.contains(tag) {
                        tags.push(tag.clone());
                    }
                }
                Field::Tags(tags)
            }),
            Self::RemoveTags(gone) => gone.iter().any(|tag| item.has_tag(tag)).then(|| {
                let kept = item.tags.iter().filter(|tag| !gone.contains(tag));
                Field::Tags(kept.cloned().collect())
            }),
        }
    }
}
