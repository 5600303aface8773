//! From a tap to a logged roll.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use locanda::dice;
use locanda::loot::desk::Desk;
use locanda::loot::draw::Mode;
use locanda::loot::log::Entry;
use locanda::loot::order::Order;
use locanda::loot::pack::Edition;
use locanda::loot::proof::Proof;
use locanda::ui::browser::document;
use locanda::ui::later::after_paint;
use locanda::ui::loot_log::store::{self, Bookmark};
use locanda::ui::loot_log::{desk, title, totals};
use locanda::ui::packs;
use locanda::ui::store::Stored;
use locanda::ui::text::errors;
use locanda::ui::widgets::announce;

use super::text;
use crate::points;

/// The ids of the two places between which the focus moves.
pub const RESULT: &str = "loot-result";
pub const PICKER: &str = "loot-picker";

#[derive(Clone, Copy)]
pub struct Roller {
    pub edition: StoredValue<Arc<Edition>>,
    pub desk: Stored<Desk>,
    pub mode: Memo<Mode>,
    /// Whether a tap adds to the encounter instead of rolling.
    pub building: RwSignal<bool>,
    pub shown: RwSignal<Option<Bookmark>>,
    /// Whether a phone shows the roll, or only a line for it.
    pub unfolded: RwSignal<bool>,
    /// The element id of the card that was tapped last.
    pub tapped: StoredValue<String>,
    /// What awaits consent, with its cost, while `confirming`.
    pub pending: RwSignal<(Order, u64)>,
    pub confirming: RwSignal<bool>,
    pub error: RwSignal<Option<String>>,
}

impl Roller {
    pub fn new(edition: Arc<Edition>) -> Self {
        let desk = desk();
        Self {
            edition: StoredValue::new(edition),
            desk,
            mode: Memo::new(move |_| desk.with(|desk| desk.encounter.mode)),
            building: RwSignal::new(false),
            shown: RwSignal::new(Bookmark::find(|_| true)),
            unfolded: RwSignal::new(false),
            tapped: StoredValue::default(),
            pending: RwSignal::default(),
            confirming: RwSignal::new(false),
            error: RwSignal::new(None),
        }
    }

    /// Rolls the order, asking first if it costs points. Practice is free.
    pub fn ask(self, order: Order) {
        let cost = order.cost(&self.edition.read_value()).unwrap_or(0);
        if cost == 0 || self.desk.get_untracked().practice {
            return self.roll(order, 0);
        }
        self.pending.set((order, cost));
        self.confirming.set(true);
    }

    /// Pays, writes the roll to the log, and only then shows it.
    pub fn roll(self, order: Order, cost: u64) {
        let logged = self.log(order, cost);
        self.error.set(logged.as_ref().err().cloned());
        let Ok(bookmark) = logged else {
            return document::scroll_to_top();
        };
        self.shown.set(Some(bookmark));
        self.reveal();
    }

    fn log(self, order: Order, cost: u64) -> Result<Bookmark, String> {
        let (edition, desk) = (self.edition.get_value(), self.desk.get_untracked());
        let is_encounter = self.building.get_untracked() && order == desk.encounter;
        let seed = dice::entropy().map_err(|_| errors::no_entropy())?;
        let proof = Proof::unsealed(&edition, order, seed);
        let entry = Entry {
            party: desk.party,
            practice: desk.practice && cost == 0,
            cost,
            ..Entry::roll(&edition, proof, store::now()).map_err(|_| text::cannot_roll())?
        };
        points::spend(cost, &format!("{} · {}", title(&entry), entry.id()))?;
        let (bookmark, _) = store::append(&entry);
        announce(format!("{}. {}", title(&entry), totals(&entry)));
        if is_encounter {
            self.desk.update(|desk| desk.encounter.lines.clear());
            self.building.set(false);
        }
        if !entry.practice {
            // The message's link needs this very revision. The shell reports a failure to save it.
            spawn_local(async move { _ = packs::keep(&edition).await });
        }
        Ok(bookmark)
    }

    pub fn reveal(self) {
        document::scroll_to_top();
        self.unfolded.set(true);
        after_paint(|| {
            document::focus(RESULT);
            document::scroll_to_top();
        });
    }

    /// Goes back to the card that was tapped.
    pub fn fold(self) {
        self.unfolded.set(false);
        let card = self.tapped.get_value();
        request_animation_frame(move || {
            document::focus(document::element(&card).map_or(PICKER, |_| &card));
        });
    }
}
