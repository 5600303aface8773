//! Saved state: one key a record, each with a revision that a write checks.
//!
//! Nothing is ever lost in silence. A record that cannot be read stays as it is,
//! and a write that cannot land stays in the tab's memory, where reads and
//! backups find it. [`health`] tells the user of both.

pub mod archive;
pub mod bulk;
pub mod health;
pub mod local;
mod recent;
mod stored;

pub use recent::Recent;
pub use stored::Stored;

use super::browser::memory::Memory;

/// Whether a write reached the disk. Either way, later reads in this tab see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Saved,
    NotSaved,
}

pub use crate::format::backup::Place;

/// The writes that did not land.
fn unsaved(place: Place) -> Memory {
    Memory(match place {
        Place::Local => "locanda.unsaved.local",
        Place::Bulk => "locanda.unsaved.bulk",
    })
}

/// The sorted keys with that prefix, whether saved or not.
fn merge_keys(place: Place, mut keys: Vec<String>, prefix: &str) -> Vec<String> {
    keys.extend(unsaved(place).keys());
    let keys = keys.into_iter().filter(|key| key.starts_with(prefix));
    keys.collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}
