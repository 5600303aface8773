//! Records in IndexedDB: a master's packs and imported game data.

use gloo_events::EventListener;

use super::{Place, Saving, health, merge_keys, unsaved};
use crate::format::save::{self, Envelope, Saved};
use crate::ui::browser::database;

/// Another tab has written a later revision. Nothing was written; read it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stale;

/// The record's text as this tab knows it.
pub async fn text(key: &str) -> Option<String> {
    match unsaved(Place::Bulk).get(key) {
        None => database::get(key).await.ok()?,
        held => held,
    }
}

/// The record with its revision, or `None` if it is missing or unreadable.
pub async fn read<T: Saved>(key: &str) -> Option<(T, u64)> {
    health::decode(Place::Bulk, key, &text(key).await?)
}

/// The keys that start with the prefix, sorted.
pub async fn keys(prefix: &str) -> Vec<String> {
    merge_keys(
        Place::Bulk,
        database::keys().await.unwrap_or_default(),
        prefix,
    )
}

/// Writes revision `seen + 1`, where `seen` is the revision that was read, or 0 for a new record.
pub fn write<T: Saved>(
    key: &str,
    value: &T,
    seen: u64,
) -> impl Future<Output = Result<Saving, Stale>> + use<T> {
    let (key, text) = (key.to_owned(), save::encode(value, seen.wrapping_add(1)));
    async move {
        if health::is_unreadable(Place::Bulk, &key) {
            return Ok(settle(&key, &text, Saving::NotSaved));
        }
        // The stored revision lags behind `seen` after writes that did not land.
        let current = |stored: Option<&str>| {
            stored.is_none_or(|text| Envelope::read(text).is_ok_and(|old| old.revision <= seen))
        };
        replace(&key, &text, &current).await
    }
}

/// Writes a record's text as it is.
pub async fn put(key: &str, text: &str) -> Saving {
    health::forget(Place::Bulk, key);
    replace(key, text, &|_| true)
        .await
        .unwrap_or(Saving::NotSaved)
}

async fn replace(
    key: &str,
    text: &str,
    allow: &dyn Fn(Option<&str>) -> bool,
) -> Result<Saving, Stale> {
    match database::replace(key, Some(text), allow).await {
        Ok(true) => Ok(settle(key, text, Saving::Saved)),
        Ok(false) => Err(Stale),
        Err(_) => Ok(settle(key, text, Saving::NotSaved)),
    }
}

fn settle(key: &str, text: &str, saving: Saving) -> Saving {
    match saving {
        Saving::Saved => unsaved(Place::Bulk).remove(key),
        Saving::NotSaved => unsaved(Place::Bulk).set(key, text),
    }
    database::broadcast(key);
    health::changed();
    saving
}

pub async fn remove(key: &str) {
    unsaved(Place::Bulk).remove(key);
    // Where the database refuses, it holds nothing that a read could find.
    let _ = database::replace(key, None, &|_| true).await;
    health::forget(Place::Bulk, key);
    database::broadcast(key);
    health::changed();
}

/// Calls back with each key that another tab or page module changes, until the result is dropped.
pub fn on_change(callback: impl FnMut(String) + 'static) -> Option<EventListener> {
    database::on_broadcast(callback)
}
