//! An own pack while it is open.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;

use super::{journal, journal_key, random, snapshots};
use crate::format::loot::library::{Head, Journal};
use crate::loot::edit::{Change, with_frame};
use crate::loot::pack::Draft;
use crate::ui::packs::{Loaded, PackError, edition, text};
use crate::ui::store::{bulk, health, local};
use crate::ui::widgets::toast;

/// One pack, shared by every screen of the module.
#[derive(Clone)]
pub struct OwnPack(pub(super) Rc<Shared>);

#[derive(Default)]
pub(super) struct Shared {
    pub id: RefCell<String>,
    pub draft: RefCell<Draft>,
    /// How far the draft has come. It is ahead of `seen` while a change awaits its snapshot.
    pub head: Cell<Head>,
    /// The journal's head as this tab last read or wrote it, or nothing if it had no journal.
    pub seen: Cell<Option<Head>>,
    /// Tells this tab's changes from another's.
    pub writer: u32,
    pub saving: Cell<bool>,
    /// The key of a snapshot that the browser refused, to be tried again.
    pub refused: RefCell<Option<String>>,
    pub edition: RefCell<Option<Loaded>>,
    /// Told when the id or the state of saving changes.
    pub status: ArcTrigger,
    /// How often changes from elsewhere have come in.
    pub arrivals: ArcRwSignal<u32>,
}

impl OwnPack {
    pub(super) fn new(id: String, draft: Draft) -> Self {
        Self(Rc::new(Shared {
            id: id.into(),
            draft: draft.into(),
            writer: random(),
            ..Shared::default()
        }))
    }

    /// It changes if a clash with another tab makes this tab's version a pack of its own.
    pub fn id(&self) -> String {
        self.0.id.borrow().clone()
    }

    pub fn with<T>(&self, look: impl FnOnce(&Draft) -> T) -> T {
        look(&self.0.draft.borrow())
    }

    /// Lends the draft to a lens that needs `&mut` to reach a part, and changes nothing.
    pub fn lend<T>(&self, look: impl FnOnce(&mut Draft) -> T) -> T {
        look(&mut self.0.draft.borrow_mut())
    }

    /// A copy of everything but the items.
    pub fn frame(&self) -> Draft {
        self.lend(|draft| with_frame(draft, |frame| frame.clone()))
    }

    /// Makes the change, saves it, and gives the change that undoes it.
    pub fn apply(&self, change: Change) -> Option<Change> {
        let light = (change.weight() <= super::saving::HEAVIEST_ENTRY).then(|| change.clone());
        let undo = change.apply(&mut self.0.draft.borrow_mut())?;
        self.0.edition.take();
        self.save(light);
        Some(undo)
    }

    pub fn edition(&self) -> Loaded {
        let mut known = self.0.edition.borrow_mut();
        let check = || edition(self.with(Draft::clone), Some(self.id()));
        known.get_or_insert_with(check).clone()
    }

    /// Whether every change has reached the store. Reactive, also to a change of id.
    pub fn is_saved(&self) -> bool {
        self.0.status.track();
        self.unsaved_changes() == 0
    }

    /// Grows whenever another tab's changes come in. Reactive.
    pub fn arrivals(&self) -> u32 {
        self.0.arrivals.get()
    }

    /// Whether the store has moved on from what this tab has seen. Reactive.
    pub fn is_behind(&self) -> bool {
        journal(&self.id()).map(|journal| journal.head) != self.0.seen.get()
    }

    pub(super) fn unsaved_changes(&self) -> u64 {
        let seen = self.0.seen.get().unwrap_or_default();
        self.0.head.get().sequence.saturating_sub(seen.sequence)
    }

    /// Takes in other tabs' changes. Unsaved ones of its own come first, and meet theirs when saved.
    pub async fn refresh(&self) -> Result<(), PackError> {
        loop {
            let stored = untrack(|| journal(&self.id()));
            let (head, seen) = (stored.as_ref().map(|own| own.head), self.0.seen.get());
            if self.unsaved_changes() > 0 || (seen.is_some() && head == seen) {
                return Ok(());
            }
            let newer = stored.as_ref().zip(seen);
            let newer = newer.filter(|(stored, seen)| stored.head.sequence > seen.sequence);
            let missed = newer.and_then(|(stored, seen)| stored.since(seen.sequence));
            if missed.is_some_and(|change| change.apply(&mut self.0.draft.borrow_mut()).is_some()) {
                self.arrive(head);
                return Ok(());
            }
            let before = self.0.head.get();
            let loaded = load(&self.id(), stored.as_deref()).await;
            if self.0.head.get() == before && untrack(|| journal(&self.id())) == stored {
                let (draft, whole) = loaded.ok_or(PackError::Missing)?;
                self.0.draft.replace(draft);
                self.arrive(head);
                if !whole {
                    self.set_journal_aside();
                    self.save(None);
                }
                return Ok(());
            }
        }
    }

    /// Keeps a copy of a journal that does not fit its snapshot, before a new one takes its place.
    fn set_journal_aside(&self) {
        let key = journal_key(&self.id());
        if let Some(journal) = untrack(|| local::text(&key)) {
            local::put(&health::kept_key(&key), &journal);
        }
        toast(text::recovered());
    }

    fn arrive(&self, head: Option<Head>) {
        self.0.seen.set(head);
        self.0.head.set(head.unwrap_or_default());
        self.0.edition.take();
        self.0.arrivals.update(|count| *count += 1);
    }
}

/// The draft, and whether its journal served. If not, it is the newest snapshot alone.
async fn load(id: &str, journal: Option<&Journal>) -> Option<(Draft, bool)> {
    if let Some(journal) = journal
        && let Some((mut draft, _)) = bulk::read(&journal.snapshot).await
    {
        let edits = journal.since(journal.base);
        let whole = edits.and_then(|edits| edits.apply(&mut draft)).is_some();
        return Some((draft, whole));
    }
    let (draft, _) = bulk::read(snapshots(id).await.last()?).await?;
    Some((draft, false))
}
