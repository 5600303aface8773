//! A roll in the log: what it gave, its message, and what a master may still do to it.

mod template;
mod text;
mod voiding;

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::loot::coins::{self, MAX_NAME, MAX_PARTY};
use locanda::loot::log::{Entry, MAX_NOTE};
use locanda::ui::loot_log::store::Bookmark;
use locanda::ui::loot_log::{self, ForumMessage, Hauls, desk, proof_url, when};
use locanda::ui::widgets::{Icon, Notice, TextField, Tone};

use crate::points;

/// A bookmark and its entry as it is now.
#[derive(Clone, Copy)]
struct Logged {
    bookmark: StoredValue<Bookmark>,
    entry: Memo<Entry>,
}

impl Logged {
    fn amend(self, change: impl FnOnce(&mut Entry)) {
        self.bookmark.read_value().amend(change);
    }
}

/// Shows nothing if the roll has left the log.
pub fn view(bookmark: Bookmark) -> AnyView {
    let Some(first) = untrack(|| bookmark.read()) else {
        return ().into_any();
    };
    let bookmark = StoredValue::new(bookmark);
    let entry = Memo::new(move |_| {
        bookmark
            .read_value()
            .read()
            .unwrap_or_else(|| first.clone())
    });
    let logged = Logged { bookmark, entry };
    let saved = Memo::new(move |_| bookmark.read_value().is_saved());
    let voided = Memo::new(move |_| entry.read().voided.clone());
    let party = Memo::new(move |_| entry.read().party.clone());
    let unsaved = move || {
        (!saved.get()).then(|| view! { <Notice tone=Tone::Warning>{text::not_saved()}</Notice> })
    };
    let status = move || match voided.get() {
        Some(reason) => {
            Some(view! { <Notice tone=Tone::Warning>{loot_log::text::voided(&reason)}</Notice> })
        }
        None => (entry.read_untracked().practice)
            .then(|| view! { <Notice>{loot_log::text::practice()}</Notice> }),
    };
    let hauls = move || {
        // Of all that can change, only the party shows among the drops.
        party.with(|_| ());
        view! { <Hauls entry=entry.get_untracked() /> }
    };
    view! {
        <div class="stack tight loot-entry" class:void=move || voided.read().is_some()>
            {unsaved}
            {status}
            <div class="columns">
                <div class="stack tight">{hauls}{untrack(|| facts(&entry.read()))}</div>
                <div class="stack loot-beside">
                    <ForumMessage entry />
                    {untrack(|| remarks(logged))}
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
fn remarks(logged: Logged) -> impl IntoView {
    let (entry, desk) = (logged.entry, desk());
    let note = entry.read().proof.receipt().is_none().then(|| {
        let value = Signal::derive(move || entry.read().note.clone());
        let write = move |note| logged.amend(|entry| entry.note = note);
        view! { <TextField label=text::note() value on_input=write max_length=MAX_NOTE placeholder=text::note_example() /> }
    });
    let party = (entry.read().coins() > 0).then(|| {
        let typed = RwSignal::new(entry.read().party.join(", "));
        let error = Signal::derive(move || {
            (coins::party(&typed.read()).is_none()).then(|| text::party_limits(MAX_PARTY, MAX_NAME))
        });
        let write = move |list: String| {
            if let Some(party) = coins::party(&list) {
                logged.amend(|entry| entry.party = party.clone());
                desk.update(|desk| desk.party = party);
            }
            typed.set(list);
        };
        view! { <TextField label=text::party() value=typed on_input=write error placeholder=text::party_example() /> }
    });
    view! { <div class="stack tight">{note}{party}</div> }
}
