//! What could not be read or saved, for the shell to report.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use leptos::prelude::*;

use super::{Place, Saving, archive, bulk, local, unsaved};
use crate::format::backup::KEPT;
use crate::format::save::{self, SaveError, Saved};
use crate::ui::browser::memory::Memory;
use crate::ui::browser::{clock, database, storage};

/// A record that is left exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub place: Place,
    pub key: String,
    pub error: SaveError,
}

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static ERRORS: RefCell<BTreeMap<(Place, String), SaveError>> = RefCell::default();
    static CLASHED: Cell<bool> = const { Cell::new(false) };
}

/// Every module must know which keys not to write, whichever found them unreadable.
fn locked(place: Place) -> Memory {
    Memory(match place {
        Place::Local => "locanda.unreadable.local",
        Place::Bulk => "locanda.unreadable.bulk",
    })
}

pub(super) fn changed() {
    CHANGED.with(|changed| changed.notify());
}

fn track() {
    CHANGED.with(|changed| changed.track());
}

/// Reads a record, noting it if it is unreadable.
pub(super) fn decode<T: Saved>(place: Place, key: &str, text: &str) -> Option<(T, u64)> {
    save::decode(text)
        .map_err(|error| note(place, key, error))
        .ok()
}

fn note(place: Place, key: &str, error: SaveError) {
    locked(place).set(key, "");
    ERRORS.with_borrow_mut(|errors| errors.insert((place, key.to_owned()), error));
    changed();
}

pub(super) fn forget(place: Place, key: &str) {
    locked(place).remove(key);
}

pub fn is_unreadable(place: Place, key: &str) -> bool {
    locked(place).get(key).is_some()
}

/// The unreadable records that this module has met. Reactive.
pub fn unreadable() -> Vec<Unreadable> {
    track();
    let errors = ERRORS.with_borrow(Clone::clone).into_iter();
    errors
        .filter(|((place, key), _)| is_unreadable(*place, key))
        .map(|((place, key), error)| Unreadable { place, key, error })
        .collect()
}

/// The keys whose latest write the browser refused. Reactive.
pub fn refused() -> Vec<String> {
    track();
    let keys_in = |place| {
        let keys = unsaved(place).keys().into_iter();
        keys.filter(move |key| !is_unreadable(place, key))
    };
    keys_in(Place::Local).chain(keys_in(Place::Bulk)).collect()
}

/// What is on the disk under the key, whatever this tab holds in its place.
pub async fn stored_text(place: Place, key: &str) -> Option<String> {
    match place {
        Place::Local => storage::get(key),
        Place::Bulk => database::get(key).await.ok()?,
    }
}

/// The key under which a copy of a record is set aside.
pub fn kept_key(key: &str) -> String {
    format!("{KEPT}{}.{key}", clock::now())
}

/// Moves an unreadable record to the saves set aside, which frees its key.
/// If the copy cannot be saved, the record stays where it is.
pub async fn set_aside(place: Place, key: &str) {
    let text = stored_text(place, key).await.unwrap_or_default();
    if bulk::put(&kept_key(key), &text).await == Saving::NotSaved {
        return;
    }
    match unsaved(place).get(key) {
        Some(held) => _ = archive::put(place, key, &held).await,
        None => archive::remove(place, key).await,
    }
}

/// Sets aside this tab's version of a record that another tab wrote at the same time.
pub(super) fn keep_clash(key: &str, text: &str) {
    local::put(&kept_key(key), text);
    set_clashed(true);
}

/// Whether a clash awaits the user's notice. Reactive.
pub fn clashed() -> bool {
    track();
    CLASHED.get()
}

pub fn set_clashed(clashed: bool) {
    CLASHED.set(clashed);
    changed();
}
