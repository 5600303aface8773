//! A roll in the log: what it gave, its message, and what a master may still do to it.

mod template;
mod text;
mod voiding;

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::loot::coins::{self, MAX_NAME, MAX_PARTY};
use locanda::loot::log::{Entry, MAX_NOTE};
use locanda::loot::proof::RollId;
use locanda::ui::loot_log::store::Bookmark;
use locanda::ui::loot_log::{self, ForumMessage, Hauls, desk, proof_url, when};
use locanda::ui::widgets::{Icon, Notice, TextField, Tone};

use crate::points;

/// A bookmark and its entry as it is now.
#[derive(Clone, Copy)]
struct Logged {
    bookmark: Signal<Bookmark>,
    entry: Memo<Entry>,
}

impl Logged {
    fn amend(self, change: impl FnOnce(&mut Entry)) {
        self.bookmark.get_untracked().amend(change);
    }
}

/// Shows nothing if the first roll has left the log. Another roll keeps the same controls.
pub fn view(bookmark: Signal<Bookmark>) -> AnyView {
    let Some(first) = untrack(|| bookmark.read().read()) else {
        return ().into_any();
    };
    let entry = Memo::new(move |last: Option<&Entry>| {
        let found = bookmark.read().read();
        found.unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let logged = Logged { bookmark, entry };
    let id = Memo::new(move |_| entry.read().id());
    let saved = Memo::new(move |_| bookmark.read().is_saved());
    let voided = Memo::new(move |_| entry.read().voided.clone());
    let practice = Memo::new(move |_| entry.read().practice);
    let unsaved = move || {
        (!saved.get()).then(|| view! { <Notice tone=Tone::Warning>{text::not_saved()}</Notice> })
    };
    let status = move || match voided.get() {
        Some(reason) => {
            Some(view! { <Notice tone=Tone::Warning>{loot_log::text::voided(&reason)}</Notice> })
        }
        None => practice
            .get()
            .then(|| view! { <Notice>{loot_log::text::practice()}</Notice> }),
    };
    // Of all that can change in a roll, only the party shows among its drops.
    let drops = Memo::new(move |_| (id.get(), entry.read().party.clone()));
    let hauls = move || {
        drops.with(|_| untrack(|| view! { <Hauls entry=entry.get() /> {facts(&entry.read())} }))
    };
    view! {
        <div class="stack tight loot-entry" class:void=move || voided.read().is_some()>
            {unsaved}
            {status}
            <div class="columns">
                <div class="stack tight">{hauls}</div>
                <div class="stack loot-beside">
                    <ForumMessage entry />
                    {remarks(logged, id)}
                    <div class="row">
                        <template::Adjust entry />
                        <voiding::Void logged />
                    </div>
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn facts(entry: &Entry) -> impl IntoView + use<> {
    let cost = (entry.cost > 0).then(|| points::counted(entry.cost));
    let facts = [
        loot_log::text::roll_id(&entry.id().to_string()),
        when(entry.at),
    ];
    let (icon, proves) = match entry.proof.receipt() {
        Some(_) => (lu::LuStamp, text::sealed()),
        None => (lu::LuRepeat, loot_log::text::replayable()),
    };
    view! {
        <div class="loot-facts small muted">
            <p>{Vec::from_iter(facts.into_iter().chain(cost)).join(" · ")}</p>
            <a href=proof_url(&entry.proof)><Icon icon />{proves}</a>
        </div>
    }
}

/// The note and the party. A sealed roll's note is part of its seal.
fn remarks(logged: Logged, id: Memo<RollId>) -> impl IntoView {
    let (entry, desk) = (logged.entry, desk());
    let note = Signal::derive(move || entry.read().note.clone());
    let write_note = move |note| logged.amend(|entry| entry.note = note);
    let names = move || entry.read_untracked().party.join(", ");
    let typed = RwSignal::new(names());
    Effect::watch(move || id.get(), move |_, _, _| typed.set(names()), false);
    let error = Signal::derive(move || {
        (coins::party(&typed.read()).is_none()).then(|| text::party_limits(MAX_PARTY, MAX_NAME))
    });
    let write_party = move |list: String| {
        if let Some(party) = coins::party(&list) {
            logged.amend(|entry| entry.party = party.clone());
            desk.update(|desk| desk.party = party);
        }
        typed.set(list);
    };
    let unsealed = Memo::new(move |_| entry.read().proof.receipt().is_none());
    let has_coins = Memo::new(move |_| entry.read().coins() > 0);
    let note = move || {
        unsealed.get().then(|| {
        view! { <TextField label=text::note() value=note on_input=write_note max_length=MAX_NOTE placeholder=text::note_example() /> }
    })
    };
    let party = move || {
        has_coins.get().then(|| {
        view! { <TextField label=text::party() value=typed on_input=write_party error placeholder=text::party_example() /> }
    })
    };
    view! { <div class="stack tight">{note}{party}</div> }
}
