//! The log as a list to search, export and empty.

use std::sync::Arc;

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::fold::Search;
use locanda::format::loot::log_csv;
use locanda::loot::log::Entry;
use locanda::ui::browser::{clock, files};
use locanda::ui::later::staggered;
use locanda::ui::loot_log::{self, icon, item_name, store, title, totals, when};
use locanda::ui::packs::tongue;
use locanda::ui::route::Section;
use locanda::ui::text::{common, numbers};
use locanda::ui::widgets::{ConfirmButton, Icon, Select, TextField};

use super::shelf::{Row, Shelf};
use super::text;

/// How many rolls are listed at a time, and how many items of each.
const BATCH: usize = 20;
const NAMES: usize = 8;
/// About as many rolls as a screen holds.
const IN_SIGHT: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Any,
    Valid,
    Sealed,
    Practice,
    Void,
}

impl Kind {
    fn options() -> Vec<(Self, String)> {
        let options = [
            (Self::Any, text::any()),
            (Self::Valid, text::valid()),
            (Self::Sealed, text::sealed()),
            (Self::Practice, text::practice()),
            (Self::Void, text::void()),
        ];
        options.map(|(kind, name)| (kind, name.to_owned())).into()
    }

    fn holds(self, entry: &Entry) -> bool {
        match self {
            Self::Any => true,
            Self::Valid => !entry.practice && entry.voided.is_none(),
            Self::Sealed => entry.proof.receipt().is_some(),
            Self::Practice => entry.practice,
            Self::Void => entry.voided.is_some(),
        }
    }
}

/// The element id of a roll's link in the list.
pub fn link_id(roll: &str) -> String {
    format!("roll-{roll}")
}

fn line(row: &Row) -> AnyView {
    let (entry, id) = (&row.entry, row.id.to_string());
    let marks = [
        (Kind::Void.holds(entry), text::void_mark()),
        (Kind::Practice.holds(entry), text::practice_mark()),
        (Kind::Sealed.holds(entry), text::sealed_mark()),
        (entry.battle.is_some(), text::spoils_mark()),
    ];
    let marks =
        marks.map(|(applies, mark)| applies.then(|| view! { <span class="chip">{mark}</span> }));
    let mut names: Vec<_> = entry.items().take(NAMES).map(item_name).collect();
    names.extend(entry.items().nth(NAMES).map(|_| "…".to_owned()));
    names.extend(
        entry
            .finds()
            .next()
            .is_none()
            .then(|| loot_log::text::nothing().to_owned()),
    );
    let remarks = entry.voided.iter().chain([&entry.note]);
    let remarks: Vec<_> = remarks.filter(|text| !text.is_empty()).cloned().collect();
    let picture = icon(entry.hauls.first().map_or("", |haul| &haul.icon));
    view! {
        <li class:void=entry.voided.is_some()>
            <a id=link_id(&id) href=Section::Loot.href(&format!("log/{id}"))>
                <span class="loot-badge"><Icon icon=picture /></span>
                <div>
                    <p class="row"><strong>{title(entry)}</strong>{marks}</p>
                    <p class="small">{names.join(", ")}</p>
                    <p class="small loot-flavour">{remarks.join(" · ")}</p>
                    <p class="small muted row spread"><span>{totals(entry)}</span><span>{format!("{} · {id}", when(entry.at))}</span></p>
                </div>
            </a>
        </li>
    }
    .into_any()
}

fn export(rows: &[Arc<Row>]) {
    let entries = rows.iter().rev().map(|row| &row.entry);
    let csv = log_csv::write(entries, tongue(), |at| clock::iso(at.saturating_mul(1000)));
    files::download_csv(&format!("locanda-loot-{}.csv", clock::today()), &csv);
}

fn counted(rolls: usize) -> String {
    numbers::counted(rolls, text::roll(), text::rolls())
}

#[component]
pub fn List() -> impl IntoView {
    let shelf = Shelf::open();
    let (typed, kind) = (RwSignal::new(String::new()), RwSignal::new(Kind::Any));
    let limit = RwSignal::new(BATCH);
    let select = move |_: Option<&_>| {
        let (search, kind) = (Search::new(&typed.read()), kind.get());
        shelf.select(|row| kind.holds(&row.entry) && search.matches(&row.keywords))
    };
    let found = Memo::new_with_compare(select, |_, _| true);
    let total = Memo::new(move |_| shelf.select(|_| true).len());
    let is_empty = Memo::new(move |_| shelf.is_whole() && total.get() == 0);
    let lines = move |from: usize, most: usize| {
        let found = found.read();
        let rows = found.iter().take(limit.get()).skip(from).take(most);
        Vec::from_iter(rows.map(|row| line(row))).into_any()
    };
    let listed = staggered(
        move || lines(0, IN_SIGHT),
        move || lines(IN_SIGHT, usize::MAX),
    );
    let status = move || match (found.read().len(), total.get()) {
        _ if !shelf.is_whole() => common::loading().to_owned(),
        (found, total) if found == total => counted(total),
        (found, total) => text::found(&counted(found), &numbers::whole(total)),
    };
    let cannot_export = move || !shelf.is_whole() || found.read().is_empty();
    let search = move |text| {
        typed.set(text);
        limit.set(BATCH);
    };
    view! {
        <h1>{text::log()}</h1>
        <div class="loot-invitation" hidden=move || !is_empty.get()>
            <Icon icon=lu::LuScrollText />
            <p class="muted">{text::empty()}</p>
            <a class="button primary" href=Section::Loot.href("")>{text::first_roll()}</a>
        </div>
        <div class="stack" hidden=move || is_empty.get()>
            <div class="loot-tools">
                <TextField label=common::search() hide_label=true value=typed on_input=search placeholder=text::search_example() mode="search" />
                <Select label=text::show() hide_label=true options=Kind::options() value=kind.into() on_change=move |chosen| kind.set(chosen) />
            </div>
            <div class="row spread">
                <p role="status">{status}</p>
                <button type="button" disabled=cannot_export on:click=move |_| export(&found.read())>
                    <Icon icon=lu::LuDownload />
                    {common::export_csv()}
                </button>
            </div>
            <ul class="plain loot-log">{listed}</ul>
            <div class="row spread">
                <button type="button" hidden={move || found.read().len() <= limit.get()} on:click=move |_| *limit.write() += BATCH>{text::older()}</button>
                <ConfirmButton label=text::clear() question=text::clear_question() on_confirm=store::clear class="quiet" />
            </div>
        </div>
    }
}
