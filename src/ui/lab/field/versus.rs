//! One fighter against a group.

use std::cmp::Reverse;
use std::sync::Arc;

use leptos::prelude::*;
use locanda::duel::field::cell::{BIN_WIDTH, BINS, Outcome, Record, histogram};
use locanda::duel::group::Group;
use locanda::duel::side::Side;
use locanda::ui::widgets::{Column, Entry, Segmented, Select, Table, announce};

use super::meeting::{Meeting, Met};
use super::run::Run;
use super::{play, text};
use crate::frame::{Controls, FighterPicker, Lab, follow_duel};
use crate::groups::{GroupPicker, picked};

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Best,
    Worst,
    Name,
    Listed,
}

pub fn page() -> AnyView {
    let lab = Lab::get();
    let (play, group) = (play::chosen("versus"), picked(move || lab.pick()));
    let run = Run::new("versus", move || {
        Meeting::new(
            lab,
            play.get(),
            &[lab.build(Side::A)],
            Group::default(),
            group.get()?,
        )
    });
    let (sort, only) = (RwSignal::new(Sort::Best), RwSignal::new(None));
    view! {
        {follow_duel("versus")}
        <div class="columns">
            <FighterPicker side=Side::A />
            <Controls cups=true shields=true>
                <GroupPicker label=text::opponents() />
                {play::toggle(play)}
            </Controls>
        </div>
        {super::Standings::get().progress()}
        {run.show(move |met| met.checked(|| view! {
            <div class="columns">{overview(&met)} {list(met.clone(), sort, only)}</div>
        }.into_any()))}
    }
    .into_any()
}

fn overview(met: &Met) -> AnyView {
    let (cells, play) = (met.output.table.row(0), met.arena().play);
    let record: Record = cells.iter().copied().collect();
    let headline = text::beats(
        &met.arena().name(&met.row(0).build),
        record.wins,
        record.duels(),
    );
    announce(headline.clone());
    let bins = histogram(cells.iter().copied());
    let tallest = bins.iter().map(|bin| bin.duels()).max().unwrap_or(1);
    let bar = |(at, bin): (usize, &Record)| {
        let low = at as u16 * BIN_WIDTH;
        let label = text::bin(low, low + BIN_WIDTH - u16::from(at + 1 < BINS), bin.duels());
        let parts = [
            ("win", bin.wins),
            ("even", bin.others),
            ("loss", bin.losses),
        ];
        let part = |(class, count): (&'static str, u32)| {
            view! { <div class=class style:height=format!("{}%", 88 * count / tallest)></div> }
        };
        view! {
            <div role="img" aria-label=label.clone() title=label.clone() aria-hidden=(bin.duels() == 0).then_some("true")>
                {(bin.duels() > 0).then(|| bin.duels().to_string())}
                {parts.map(part)}
            </div>
        }
    };
    view! {
        <section class="card stack tight">
            <h2>{headline}</h2>
            <p class="muted">{text::record(record, play)}</p>
            <div class="field-histogram" role="group" aria-label=text::histogram()>
                {bins.iter().enumerate().map(bar).collect_view()}
            </div>
            <div class="field-axis" aria-hidden="true">
                {["0", "250", "500", "750", "1000"].map(|tick| view! { <span>{tick}</span> })}
            </div>
            <p class="muted small">{text::histogram_note(&text::measure(play).to_lowercase())}</p>
        </section>
    }
    .into_any()
}

fn list(met: Arc<Met>, sort: RwSignal<Sort>, only: RwSignal<Option<Outcome>>) -> AnyView {
    let play = met.arena().play;
    let listed = met.clone();
    let order = Memo::new(move |_| {
        let (cells, only) = (listed.output.table.row(0), only.get());
        let wanted = |&at: &usize| only.is_none_or(|outcome| cells[at].outcome == outcome);
        let mut order: Vec<usize> = (0..cells.len()).filter(wanted).collect();
        match sort.get() {
            Sort::Best => order.sort_by_key(|&at| Reverse(cells[at])),
            Sort::Worst => order.sort_by_key(|&at| cells[at]),
            Sort::Name => {
                order.sort_by_cached_key(|&at| listed.arena().name(&listed.column(at).build))
            }
            Sort::Listed => {}
        }
        order
    });
    let row = move |at: usize| {
        let column = order.read()[at];
        let cell = met.output.table[(0, column)];
        let (one, two) = (met.clone(), met.clone());
        let name = met.arena().name(&met.column(column).build);
        vec![
            Entry::Rich(name, Box::new(move || one.fighter(one.column(column)))),
            Entry::Text(text::outcome(cell.outcome, play).to_owned()),
            Entry::Rich(
                cell.rating.to_string(),
                Box::new(move || two.link(0, column)),
            ),
        ]
    };
    let table = Table {
        title: text::matchups().to_owned(),
        file: "matchups",
        columns: vec![
            Column::text(text::opponent()),
            Column::detail(text::result()),
            Column::number(text::measure(play)),
        ],
        rows: Signal::derive(move || order.read().len()),
        row: Box::new(row),
    };
    let filters = text::options([
        (None, text::all()),
        (Some(Outcome::Win), text::wins()),
        (Some(Outcome::Loss), text::losses()),
    ]);
    let sorts = text::options([
        (Sort::Best, text::best_first()),
        (Sort::Worst, text::worst_first()),
        (Sort::Name, text::by_name()),
        (Sort::Listed, text::as_listed()),
    ]);
    view! {
        <section class="card stack tight field-table field-versus">
            <h2>{text::matchups()}</h2>
            <div class="columns field-choices">
                <Segmented label=text::show() options=filters value=only.into() on_change=move |new| only.set(new) />
                <Select label=text::sort() options=sorts value=sort.into() on_change=move |new| sort.set(new) />
            </div>
            {table.show()}
        </section>
    }
    .into_any()
}
