//! A master's own packs, problems and all.

mod pack;
mod saving;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use leptos::prelude::*;
pub use pack::OwnPack;

use super::{Loaded, PackError, choice, choose, read_file, text};
use crate::format::crc32;
use crate::format::loot::library::{Choice, Journal, Label};
use crate::format::loot::pack_file;
use crate::loot::pack::Draft;
use crate::ui::browser::clock;
use crate::ui::browser::memory::Memory;
use crate::ui::store::{Recent, bulk, health, local};
use crate::ui::widgets::toast;

/// A journal's key is this and the id; a snapshot's key goes on with a dot and a token.
const PREFIX: &str = "loot.pack.own.";
/// By id, the file of each pack that is ahead of its journal, for the tab's other modules.
const AHEAD: Memory = Memory("locanda.packs.ahead");
/// A younger snapshot may belong to a tab that is about to name it in the journal. Milliseconds.
const SETTLING: u64 = 10_000;

thread_local! {
    static OPEN: RefCell<BTreeMap<String, OwnPack>> = RefCell::default();
    /// A keystroke reads its pack's journal, and writes it.
    static RECENT: Recent<Journal> = Recent::default();
    /// Told of changes that no journal shows yet.
    static UNSAVED: ArcTrigger = ArcTrigger::new();
}

fn journal_key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

fn journal(id: &str) -> Option<Arc<Journal>> {
    RECENT.with(|recent| recent.read(&journal_key(id)))
}

/// The keys of the pack's snapshots, oldest first.
async fn snapshots(id: &str) -> Vec<String> {
    bulk::keys(&format!("{PREFIX}{id}.")).await
}

fn random() -> u32 {
    getrandom::u32().unwrap_or(clock::now() as u32)
}

/// Unique, and sorted by time.
fn token() -> String {
    format!("{:012x}{:04x}", clock::now(), random() as u16)
}

fn cached(id: &str) -> Option<OwnPack> {
    OPEN.with_borrow(|open| open.get(id).cloned())
}

/// Each pack's id and label, oldest first. Reactive.
pub fn list() -> Vec<(String, Label)> {
    let entry = |key: &String| {
        let id = &key[PREFIX.len()..];
        Some((id.to_owned(), journal(id)?.label.clone()))
    };
    local::keys(PREFIX).iter().filter_map(entry).collect()
}

/// The id of every pack with a snapshot, even one whose journal is lost.
pub async fn ids() -> BTreeSet<String> {
    let id = |key: &String| Some(key[PREFIX.len()..].split_once('.')?.0.to_owned());
    bulk::keys(PREFIX).await.iter().filter_map(id).collect()
}

/// Brings back to the list every snapshot that no journal names.
pub async fn recover() {
    for id in ids().await {
        if untrack(|| local::text(&journal_key(&id))).is_none() && cached(&id).is_none() {
            // If the snapshot is unreadable too, the shell offers it for download.
            let _ = open(&id).await;
        } else {
            copy_later_snapshot(&id).await;
        }
    }
}

/// A snapshot is later than its journal if the tab closed between the two writes, or if it came
/// in a backup made while the browser was refusing it.
async fn copy_later_snapshot(id: &str) -> Option<()> {
    let key = snapshots(id).await.pop()?;
    let made = u64::from_str_radix(key.rsplit('.').next()?.get(..12)?, 16).ok()?;
    let in_hand = cached(id).is_some_and(|pack| pack.is_writing());
    if in_hand || made + SETTLING > clock::now() || key <= untrack(|| journal(id))?.snapshot {
        return None;
    }
    let (mut draft, _) = bulk::read::<Draft>(&key).await?;
    draft.name = text::copy_of(&draft.name);
    let copy = snapshots(&create(draft).await.id()).await.pop()?;
    if !health::refused().contains(&copy) {
        bulk::remove(&key).await;
    }
    toast(text::recovered_copy());
    Some(())
}

/// Lets the tab's other modules roll with changes that are still to be saved, or cannot be.
pub fn hand_over() {
    OPEN.with_borrow(|open| {
        for (id, pack) in open.iter().filter(|(_, pack)| pack.unsaved_changes() > 0) {
            AHEAD.set(id, &pack.with(pack_file::write));
        }
    });
}

/// The pack as this tab last had it, ready to roll.
pub(super) async fn edition(id: &str) -> Loaded {
    let edited_here = cached(id).is_some_and(|pack| pack.unsaved_changes() > 0);
    match AHEAD.get(id).filter(|_| !edited_here) {
        Some(file) => super::edition(read_file(file.as_bytes())?, Some(id.to_owned())),
        None => open(id).await?.edition(),
    }
}

/// Changes with every edit to the pack, in any tab. Reactive.
pub(super) fn version(id: &str) -> u64 {
    UNSAVED.with(|unsaved| unsaved.track());
    let journal = local::text(&journal_key(id));
    let saved = (AHEAD.get(id).or(journal)).map_or(0, |text| crc32(text.as_bytes()));
    let unsaved = cached(id).map_or(0, |pack| pack.unsaved_changes());
    unsaved << 32 | u64::from(saved)
}

/// Saves the draft as a new pack.
pub async fn create(draft: Draft) -> OwnPack {
    let pack = OwnPack::new(token(), draft);
    OPEN.with_borrow_mut(|open| open.insert(pack.id(), pack.clone()));
    pack.save_snapshot().await;
    pack
}

/// The pack, up to date with other tabs.
pub async fn open(id: &str) -> Result<OwnPack, PackError> {
    let pack = cached(id).unwrap_or_else(|| OwnPack::new(id.to_owned(), Draft::default()));
    pack.refresh().await?;
    Ok(OPEN.with_borrow_mut(|open| open.entry(pack.id()).or_insert(pack).clone()))
}

/// Deletes the pack. Its kept revisions stay.
pub async fn delete(id: &str) {
    if untrack(choice) == Choice::Own(id.to_owned()) {
        choose(Choice::default());
    }
    OPEN.with_borrow_mut(|open| open.remove(id));
    AHEAD.remove(id);
    for key in snapshots(id).await {
        bulk::remove(&key).await;
    }
    local::remove(&journal_key(id));
}
