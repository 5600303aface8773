//! Saving an own pack. A small change goes to the journal at once; a large one waits for a
//! snapshot. Either counts only if the journal is as this tab last saw it, and otherwise this
//! tab's version becomes a pack of its own, so that two tabs never overwrite each other.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{AHEAD, OPEN, OwnPack, RECENT, UNSAVED, journal_key, snapshots, token};
use crate::format::loot::library::{Head, Journal, Label};
use crate::loot::edit::Change;
use crate::ui::browser::{clock, leaving};
use crate::ui::packs::text;
use crate::ui::store::{Saving, bulk};
use crate::ui::widgets::toast;

/// The most items that a change may carry into the journal.
pub const HEAVIEST_ENTRY: usize = 300;
/// A journal with more bytes than this is folded into a snapshot once typing pauses.
const LONGEST_JOURNAL: usize = 60_000;
const PAUSE: Duration = Duration::from_secs(2);
/// The longest that a large change waits to reach the screen before the pack is written out.
const PAINT: Duration = Duration::from_millis(300);

/// Another tab has changed or deleted the pack.
struct Clash;

impl OwnPack {
    /// Saves the change just made, which is given if it is small enough for the journal.
    pub(super) fn save(&self, light: Option<Change>) {
        let in_step = self.unsaved_changes() == 0 && self.0.seen.get().is_some();
        let head = Head {
            sequence: self.0.head.get().sequence + 1,
            writer: self.0.writer,
        };
        self.0.head.set(head);
        let mut size = 0;
        let recorded = light.filter(|_| in_step).is_some_and(|change| {
            let record = |journal: &mut Journal| {
                journal.record(&change, head.writer);
                size = journal.size();
            };
            self.update_journal(record).is_ok()
        });
        if recorded && size <= LONGEST_JOURNAL {
            return;
        }
        self.report();
        let pack = self.clone();
        let snapshot = move || {
            if pack.unsaved_changes() > 0 || pack.0.head.get() == head {
                spawn_local(async move { pack.save_snapshot().await });
            }
        };
        set_timeout(snapshot, if recorded { PAUSE } else { PAINT });
    }

    /// Whether a snapshot is being written, or waits to be tried again.
    pub(super) fn is_writing(&self) -> bool {
        self.0.saving.get() || self.0.refused.borrow().is_some()
    }

    fn update_journal(&self, change: impl FnOnce(&mut Journal)) -> Result<Saving, Clash> {
        let change = |journal: Option<Journal>| {
            if journal.as_ref().map(|journal| journal.head) != self.0.seen.get() {
                return Err(Clash);
            }
            let mut journal = journal.unwrap_or_default();
            change(&mut journal);
            journal.label = self.with(|draft| Label::of(draft, clock::now()));
            self.0.seen.set(Some(journal.head));
            if journal.head == self.0.head.get() {
                AHEAD.remove(&self.id());
            }
            Ok(journal)
        };
        RECENT.with(|recent| recent.try_update(&journal_key(&self.id()), change))
    }

    pub(super) async fn save_snapshot(&self) {
        if self.0.saving.replace(true) {
            return;
        }
        while self.write_snapshot().await && self.unsaved_changes() > 0 {}
        self.0.saving.set(false);
        self.report();
    }

    /// Whether the browser took it. The older snapshots go only once the journal has moved on.
    async fn write_snapshot(&self) -> bool {
        let (id, at) = (self.id(), self.0.head.get());
        let key = self.0.refused.take();
        let key = key.unwrap_or_else(|| format!("{}.{}", journal_key(&id), token()));
        let saved = self.with(|draft| bulk::write(&key, draft, 0)).await == Ok(Saving::Saved);
        // A new pack gets its journal regardless, since it works for as long as the tab is open.
        if !saved && self.0.seen.get().is_some() {
            self.0.refused.replace(Some(key));
            return false;
        }
        let older = snapshots(&id).await;
        match self.update_journal(|journal| journal.rebase(key.clone(), at)) {
            Ok(Saving::Saved) if saved => {
                for old in older.iter().filter(|old| **old != key) {
                    bulk::remove(old).await;
                }
            }
            Ok(_) => {}
            Err(Clash) => {
                bulk::remove(&key).await;
                if self.unsaved_changes() > 0 {
                    self.part();
                }
            }
        }
        saved
    }

    /// Carries on as a new pack.
    fn part(&self) {
        let old = self.0.id.replace(token());
        AHEAD.remove(&old);
        OPEN.with_borrow_mut(|open| {
            open.remove(&old);
            open.insert(self.id(), self.clone());
        });
        self.0.seen.set(None);
        self.0.refused.take();
        self.0.edition.take();
        let mut draft = self.0.draft.borrow_mut();
        draft.name = text::copy_of(&draft.name);
        drop(draft);
        self.0.arrivals.update(|count| *count += 1);
        toast(text::parted());
    }

    fn report(&self) {
        let unsaved = |pack: &OwnPack| pack.unsaved_changes() > 0;
        leaving::ask_first(OPEN.with_borrow(|open| open.values().any(unsaved)));
        self.0.status.notify();
        UNSAVED.with(|unsaved| unsaved.notify());
    }
}
