//! What restoring a backup would do to each record.

use std::collections::BTreeMap;

use super::backup::{KEPT, Place, Record};
use super::save::Envelope;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Added,
    Replaced,
    Removed,
    Unchanged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub place: Place,
    pub key: String,
    pub effect: Effect,
    /// The text to store, for a record that is added or replaced.
    pub write: Option<String>,
}

impl Step {
    pub fn removes(&self) -> bool {
        self.effect == Effect::Removed
    }
}

/// A step for each record on either side. Saves set aside are never removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan(pub Vec<Step>);

impl Plan {
    pub fn new(present: &[Record], backup: &[Record]) -> Self {
        let mut pairs: BTreeMap<(Place, &str), [Option<&str>; 2]> = BTreeMap::new();
        for (side, records) in [present, backup].into_iter().enumerate() {
            for record in records {
                pairs.entry((record.place, &record.key)).or_default()[side] = Some(&record.text);
            }
        }
        let steps = pairs.into_iter().map(|((place, key), pair)| {
            let (effect, write) = match pair {
                [None, Some(new)] => (Effect::Added, Some(new.to_owned())),
                [Some(old), Some(new)] => match successor(old, new) {
                    Some(text) => (Effect::Replaced, Some(text)),
                    None => (Effect::Unchanged, None),
                },
                _ if key.starts_with(KEPT) => (Effect::Unchanged, None),
                _ => (Effect::Removed, None),
            };
            Step {
                place,
                key: key.to_owned(),
                effect,
                write,
            }
        });
        Self(steps.collect())
    }

    pub fn loses_anything(&self) -> bool {
        self.0
            .iter()
            .any(|step| matches!(step.effect, Effect::Replaced | Effect::Removed))
    }
}

/// `new` as the revision after `old`, so that open tabs see their copy is stale;
/// `None` if the two hold the same data.
fn successor(old: &str, new: &str) -> Option<String> {
    match (Envelope::read(old), Envelope::read(new)) {
        (Ok(old), Ok(new)) => {
            let differs = (old.version, old.data.get()) != (new.version, new.data.get());
            let revision = old.revision.max(new.revision).wrapping_add(1);
            differs.then(|| Envelope { revision, ..new }.write())
        }
        _ => (old != new).then(|| new.to_owned()),
    }
}
