//! Revisions kept for good, by fingerprint: those that rolled, and those that a player loaded.

use std::sync::Arc;

use super::{Loaded, PackError, edition, read_file, shipped};
use crate::format::loot::library::Label;
use crate::loot::pack::{Draft, Edition, Fingerprint};
use crate::ui::browser::clock;
use crate::ui::store::{Place, Saving, bulk, health, local};

/// The pack is in the database and its label in localStorage, under the same key.
const PREFIX: &str = "loot.pack.kept.";

/// Keeps this revision, whatever becomes of the pack. If that fails, it lasts as long as the tab.
pub async fn keep(edition: &Arc<Edition>) -> Result<(), PackError> {
    if shipped::is_built_in(edition) {
        return Ok(());
    }
    let key = format!("{PREFIX}{}", edition.fingerprint);
    let stored = !bulk::keys(&key).await.is_empty()
        && !health::refused().contains(&key)
        && !health::is_unreadable(Place::Bulk, &key);
    // A stale write means that another tab has just kept the same revision.
    let saved = stored || bulk::write::<Draft>(&key, edition, 0).await != Ok(Saving::NotSaved);
    if local::text(&key).is_none() {
        local::update(&key, |_| Label::of(edition, clock::now()));
    }
    saved.then_some(()).ok_or(PackError::NotSaved)
}

/// Reads a master's pack file and keeps it, so that a player loads it only once.
pub async fn add_file(bytes: &[u8]) -> Loaded {
    let edition = edition(read_file(bytes)?, None)?;
    // The shell says what is not being saved, and the pack still serves in this tab.
    let _ = keep(&edition).await;
    Ok(edition)
}

pub async fn read(fingerprint: Fingerprint) -> Option<Arc<Edition>> {
    let (draft, _) = bulk::read(&format!("{PREFIX}{fingerprint}")).await?;
    (edition(draft, None).ok()).filter(|edition| edition.fingerprint == fingerprint)
}

/// Newest first. Reactive.
pub fn list() -> Vec<(Fingerprint, Label)> {
    let entry = |key: &String| Some((key[PREFIX.len()..].parse().ok()?, local::read(key)?));
    let mut list: Vec<(_, Label)> = local::keys(PREFIX).iter().filter_map(entry).collect();
    list.sort_by_key(|(_, label)| u64::MAX - label.saved);
    list
}
