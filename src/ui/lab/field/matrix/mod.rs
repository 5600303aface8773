//! Group against group, as a heat map.

mod grid;
mod sheet;

use std::sync::Arc;

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::duel::field::cell::{Cell, Outcome};
use locanda::ui::browser::files;
use locanda::ui::text::common;
use locanda::ui::widgets::{Checkbox, Icon, announce};

use self::sheet::Sheet;
use super::links::heat;
use super::meeting::{Meeting, Met};
use super::run::Run;
use super::{Standings, play, settings, text};
use crate::frame::{Controls, Lab};
use crate::groups::{GroupPicker, picked};

thread_local! {
    static SORTED: ArcRwSignal<bool> = ArcRwSignal::default();
}

pub fn page() -> AnyView {
    let (lab, settings, play) = (Lab::get(), settings(), play::chosen("matrix"));
    let value = Signal::derive(move || settings.with(|it| it.rows.clone()));
    let on_change = Callback::new(move |pick| _ = settings.update(|it| it.rows = pick));
    let (rows, columns) = (picked(move || value.get()), picked(move || lab.pick()));
    let run = Run::new("matrix", move || {
        Meeting::new(lab, play.get(), &[], rows.get()?, columns.get()?)
    });
    view! {
        <Controls cups=true shields=true>
            <GroupPicker label=text::rows() value on_change />
            <GroupPicker label=text::columns() />
            {play::toggle(play)}
        </Controls>
        {Standings::get().progress()}
        {run.show(|met| met.checked(|| heat_map(met.clone())))}
    }
    .into_any()
}

fn heat_map(met: Arc<Met>) -> AnyView {
    let play = met.arena().play;
    let sorted = RwSignal::from(SORTED.with(Clone::clone));
    let sheet = Memo::new_with_compare(
        move |_| Arc::new(Sheet::new(met.clone(), sorted.get())),
        |_, _| true,
    );
    let total = sheet.read().total();
    let headline = text::rows_win(total.wins, total.duels());
    announce(headline.clone());
    let key = [(700, Outcome::Win), (500, Outcome::Even), (300, Outcome::Loss)].map(|(rating, outcome)| {
        view! { <span class=heat(Cell { rating, outcome, shields: 0 })>{text::outcome(outcome, play)}</span> }
    });
    let export = move |_| files::download_csv("matrix.csv", &sheet.read_untracked().csv());
    view! {
        <section class="card stack tight">
            <div class="row spread">
                <h2>{headline}</h2>
                <p class="row small field-key">{key}</p>
            </div>
            {move || { let sheet = sheet.get(); untrack(|| grid::show(sheet)) }}
            <p class="muted small">{text::matrix_note(&text::measure(play).to_lowercase())}</p>
            <div class="row spread">
                <Checkbox label=text::strongest_first() checked=sorted on_change=move |new| sorted.set(new) />
                <button type="button" class="quiet" on:click=export><Icon icon=lu::LuDownload />{common::export_csv()}</button>
            </div>
        </section>
    }
    .into_any()
}
