//! Records in localStorage. Reads are reactive, and follow other tabs too.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use leptos::prelude::*;

use super::{Place, Saving, health, merge_keys, unsaved};
use crate::format::crc32;
use crate::format::save::{self, Envelope, Saved};
use crate::ui::browser::document::PageEvent;
use crate::ui::browser::storage::{self, Change};

#[derive(Default)]
struct Watch {
    changed: ArcTrigger,
    /// The checksum of this module's last write, until another replaces it.
    written: Option<u32>,
}

thread_local! {
    static WATCHES: RefCell<BTreeMap<String, Watch>> = RefCell::default();
    static KEYS: ArcTrigger = ArcTrigger::new();
    static ON_SHOW: Cell<bool> = const { Cell::new(true) };
}

fn with_watch<R>(key: &str, use_it: impl FnOnce(&mut Watch) -> R) -> R {
    WATCHES.with_borrow_mut(|watches| use_it(watches.entry(key.to_owned()).or_default()))
}

fn notify(key: &str) {
    notify_readers(key);
    notify_listers();
}

fn notify_readers(key: &str) {
    with_watch(key, |watch| watch.changed.clone()).notify();
    health::changed();
}

fn notify_listers() {
    KEYS.with(|keys| keys.notify());
}

fn notify_all() {
    let keys: Vec<_> = WATCHES.with_borrow(|watches| watches.keys().cloned().collect());
    keys.iter().for_each(|key| notify(key));
}

/// A module may finish a write after another has taken its place. The browser tells only other
/// tabs of that.
fn written(key: &str) {
    notify_readers(key);
    if !ON_SHOW.get() {
        PageEvent::LateWrite.send();
    }
}

pub(in crate::ui) fn set_on_show(on_show: bool) {
    ON_SHOW.set(on_show);
}

pub(super) fn track(key: &str) {
    with_watch(key, |watch| watch.changed.clone()).track();
}

/// The record's text as this tab knows it.
pub fn text(key: &str) -> Option<String> {
    track(key);
    unsaved(Place::Local).get(key).or_else(|| storage::get(key))
}

/// The record, or `None` if it is missing or unreadable.
pub fn read<T: Saved>(key: &str) -> Option<T> {
    health::decode(Place::Local, key, &text(key)?).map(|(value, _)| value)
}

/// The keys that start with the prefix, sorted. It follows which keys there are, and not their records.
pub fn keys(prefix: &str) -> Vec<String> {
    KEYS.with(|keys| keys.track());
    merge_keys(Place::Local, storage::keys(), prefix)
}

/// Changes a record, starting from its latest revision, so that no other tab's change is lost.
/// If `change` fails, nothing is written.
pub fn try_update<T: Saved, E>(
    key: &str,
    change: impl FnOnce(Option<T>) -> Result<T, E>,
) -> Result<Saving, E> {
    let stored = storage::get(key).map(|text| health::decode::<T>(Place::Local, key, &text));
    let unreadable = matches!(stored, Some(None));
    let (stored, revision) = stored.flatten().unzip();
    let pending = unsaved(Place::Local).get(key);
    let pending = pending.and_then(|text| Some(save::decode(&text).ok()?.0));
    let value = change(pending.or(stored))?;
    let text = save::encode(&value, revision.unwrap_or(0).wrapping_add(1));
    Ok(if unreadable {
        hold(key, &text)
    } else {
        put(key, &text)
    })
}

/// [`try_update`] for a change that cannot fail.
pub fn update<T: Saved>(key: &str, change: impl FnOnce(Option<T>) -> T) -> Saving {
    let Ok(saving) = try_update::<T, std::convert::Infallible>(key, |old| Ok(change(old)));
    saving
}

pub fn remove(key: &str) {
    unsaved(Place::Local).remove(key);
    storage::remove(key);
    health::forget(Place::Local, key);
    notify_listers();
    written(key);
    retry_unsaved();
}

/// Writes a record's text as it is.
pub fn put(key: &str, text: &str) -> Saving {
    if storage::glimpse(key).is_none() {
        notify_listers();
    }
    if storage::set(key, text).is_err() {
        return hold(key, text);
    }
    unsaved(Place::Local).remove(key);
    health::forget(Place::Local, key);
    with_watch(key, |watch| watch.written = Some(crc32(text.as_bytes())));
    written(key);
    Saving::Saved
}

fn hold(key: &str, text: &str) -> Saving {
    unsaved(Place::Local).set(key, text);
    notify_listers();
    written(key);
    Saving::NotSaved
}

/// Writes what was held back for want of room.
pub fn retry_unsaved() {
    let held = unsaved(Place::Local);
    for key in held.keys() {
        if let Some(text) = held
            .get(&key)
            .filter(|_| !health::is_unreadable(Place::Local, &key))
        {
            put(&key, &text);
        }
    }
}

/// Starts following the writes of other tabs, and of this tab's other modules.
pub(in crate::ui) fn follow_other_tabs() {
    PageEvent::LateWrite.listen(notify_all);
    storage::on_change(|change| match change {
        Some(change) => {
            if let Some(text) = overwritten(&change) {
                health::keep_clash(&change.key, &text);
            }
            health::forget(Place::Local, &change.key);
            notify(&change.key);
        }
        None => notify_all(),
    });
}

/// This tab's version of a record that another tab wrote without having seen it. That takes
/// two writes within the moment that the browser needs to pass one on, or an unsaved change.
fn overwritten(change: &Change) -> Option<String> {
    let written = with_watch(&change.key, |watch| watch.written.take());
    let new = change.new.as_deref()?;
    let (ours, held) = match unsaved(Place::Local).get(&change.key) {
        Some(held) => (held, true),
        None => (change.old.clone()?, false),
    };
    unsaved(Place::Local).remove(&change.key);
    let (mine, theirs) = (Envelope::read(&ours).ok()?, Envelope::read(new).ok()?);
    let raced = written == Some(crc32(ours.as_bytes())) && theirs.revision <= mine.revision;
    ((held || raced) && mine.data.get() != theirs.data.get()).then_some(ours)
}
