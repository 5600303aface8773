//! The pack being edited: its changes, their history, and who hears of them.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use locanda::loot::edit::{Change, Finder, Query, Step};
use locanda::loot::pack::{Draft, Pack, Problem, Section};
use locanda::ui::browser::clock;
use locanda::ui::packs::own::OwnPack;
use locanda::ui::packs::tongue;
use locanda::ui::route;
use locanda::ui::widgets::toast;

use super::form::Spot;
use super::tab::Tab;
use super::{checking, text};

const UNDO_STEPS: usize = 200;
/// The oldest steps go once the history holds this many items, though never the latest.
const UNDO_WEIGHT: usize = 200_000;
/// Keystrokes in one field are one step to undo, unless they are this many milliseconds apart.
const TYPING_PAUSE: u64 = 2_000;

#[derive(Default)]
struct History {
    undo: Vec<Change>,
    redo: Vec<Change>,
    typing: Option<(Spot, u64)>,
}

#[derive(Clone, Copy)]
pub struct Session {
    pack: StoredValue<OwnPack, LocalStorage>,
    history: RwSignal<History>,
    finder: StoredValue<Finder>,
    /// Counts every change.
    pub changes: RwSignal<u32>,
    /// Counts the changes other than typing, so that a row never jumps away while it is edited.
    pub settled: RwSignal<u32>,
    /// Counts the changes that move items to other positions.
    pub moves: RwSignal<u32>,
    /// As of the last check, which follows each change shortly.
    pub problems: RwSignal<Option<Arc<Vec<Problem>>>>,
    /// The last draft that had no problems.
    pub sound: RwSignal<Option<Arc<Pack>>>,
    /// Whether the draft's items are still those of `sound`.
    pub items_checked: StoredValue<bool>,
    /// Whether texts show a field for each language.
    pub bilingual: RwSignal<bool>,
    /// The field that takes the focus when its screen opens.
    pub aim: StoredValue<Option<Spot>>,
}

impl Session {
    pub fn new(pack: OwnPack) -> Self {
        let session = Self {
            pack: StoredValue::new_local(pack),
            history: RwSignal::default(),
            finder: StoredValue::new(Finder::new(tongue())),
            changes: RwSignal::new(0),
            settled: RwSignal::new(0),
            moves: RwSignal::new(0),
            problems: RwSignal::new(None),
            sound: RwSignal::new(None),
            items_checked: StoredValue::new(false),
            bilingual: RwSignal::new(false),
            aim: StoredValue::new(None),
        };
        session.follow_other_tabs();
        checking::follow(session);
        session
    }

    fn follow_other_tabs(self) {
        Effect::new(move || {
            let pack = self.pack();
            if pack.is_saved() && pack.is_behind() {
                spawn_local(async move {
                    if pack.refresh().await.is_err() && !self.pack.is_disposed() {
                        toast(text::deleted_elsewhere());
                        route::redirect(&route::Section::Loot.href("packs"));
                    }
                });
            }
        });
        Effect::new(move |before: Option<u32>| {
            let arrivals = self.pack().arrivals();
            if before.is_some_and(|before| before != arrivals) {
                self.history.set(History::default());
                self.finder.set_value(Finder::new(tongue()));
                self.items_checked.set_value(false);
                self.announce(true, true);
            }
            arrivals
        });
    }

    pub fn pack(self) -> OwnPack {
        self.pack.get_value()
    }

    /// Reactive.
    pub fn read<T>(self, look: impl FnOnce(&Draft) -> T) -> T {
        self.changes.track();
        self.pack().with(look)
    }

    pub fn find(self, query: &Query) -> Vec<usize> {
        self.pack()
            .with(|draft| self.finder.write_value().find(draft, query))
    }

    /// Readies the search for some more items, and says whether any are left.
    pub fn prepare_search(self, items: usize) -> bool {
        self.pack()
            .with(|draft| self.finder.write_value().prepare(draft, items))
    }

    pub fn href(self, tab: Tab, position: Option<usize>) -> String {
        let position = position.map(|at| at.to_string()).unwrap_or_default();
        route::Section::Loot.href(&format!(
            "packs/{}/{}/{position}",
            self.pack().id(),
            tab.slug()
        ))
    }

    /// The problems of a section's entry, or with no position those of the section itself. Reactive.
    pub fn problems_at(self, section: Section, position: Option<usize>) -> Vec<Problem> {
        let problems = self.problems.get().unwrap_or_default();
        let here = |own: &&Problem| own.place.section == section && own.place.index == position;
        problems.iter().filter(here).cloned().collect()
    }

    /// Makes a change that can be undone. `typed` is the field, if it comes from one.
    pub fn change(self, change: Change, typed: Option<Spot>) {
        let Some(undo) = self.apply(change, typed.is_none()) else {
            return;
        };
        let mut history = self.history.write();
        let now = clock::now();
        let goes_on = (history.typing)
            .is_some_and(|(spot, then)| Some(spot) == typed && now < then + TYPING_PAUSE);
        history.typing = typed.map(|spot| (spot, now));
        history.redo.clear();
        if !goes_on {
            history.undo.push(undo);
        }
        let weight = |history: &History| {
            history
                .undo
                .iter()
                .skip(1)
                .map(Change::weight)
                .sum::<usize>()
        };
        while history.undo.len() > UNDO_STEPS || weight(&history) > UNDO_WEIGHT {
            history.undo.remove(0);
        }
    }

    /// Changes anything but the items.
    pub fn change_frame(self, typed: Option<Spot>, edit: &dyn Fn(&mut Draft)) {
        let mut frame = self.pack().frame();
        edit(&mut frame);
        self.change(Change(vec![Step::Frame(Box::new(frame))]), typed);
    }

    /// Changes anything, at the cost of copying the pack.
    pub fn change_all(self, edit: &mut dyn FnMut(&mut Draft)) {
        let mut draft = self.pack().with(Draft::clone);
        edit(&mut draft);
        self.replace(draft);
    }

    pub fn replace(self, draft: Draft) {
        self.change(self.pack().with(|old| Change::between(old, draft)), None);
    }

    pub fn can_undo(self) -> bool {
        !self.history.read().undo.is_empty()
    }

    pub fn can_redo(self) -> bool {
        !self.history.read().redo.is_empty()
    }

    pub fn undo(self) {
        self.travel(|history| &mut history.undo, |history| &mut history.redo);
    }

    pub fn redo(self) {
        self.travel(|history| &mut history.redo, |history| &mut history.undo);
    }

    fn travel(
        self,
        from: fn(&mut History) -> &mut Vec<Change>,
        to: fn(&mut History) -> &mut Vec<Change>,
    ) {
        let Some(mut history) = self.history.try_write() else {
            return;
        };
        history.typing = None;
        let back = from(&mut history)
            .pop()
            .and_then(|change| self.apply(change, true));
        to(&mut history).extend(back);
    }

    fn apply(self, change: Change, settled: bool) -> Option<Change> {
        let moves = change.moves_items();
        *self.items_checked.write_value() &= !change.touches_items();
        self.pack()
            .with(|draft| self.finder.write_value().follow(draft, &change));
        let undo = self.pack().apply(change)?;
        self.announce(settled, moves);
        Some(undo)
    }

    fn announce(self, settled: bool, moves: bool) {
        for (count, grows) in [
            (self.changes, true),
            (self.settled, settled),
            (self.moves, moves),
        ] {
            if grows {
                count.update(|count| *count += 1);
            }
        }
    }
}
