//! What the team's duels show.

use std::sync::Arc;

use leptos::prelude::*;
use locanda::duel::field::cell::Cell;
use locanda::duel::field::team::{Answer, Coverage, TEAM_SIZE, answers, replacements};
use locanda::ui::widgets::{Column, Entry, Meter, Table, announce};

use super::roster::Roster;
use super::types;
use crate::field::meeting::Met;
use crate::field::text;

/// The team is the first rows, and the reserves are the rest.
fn members(met: &Met) -> [&[Cell]; TEAM_SIZE] {
    std::array::from_fn(|row| met.output.table.row(row))
}

pub fn show(met: &Arc<Met>, roster: Roster) -> AnyView {
    let (coverage, answers) = (Coverage::of(&members(met)), answers(&members(met)));
    let opponents = answers.len() as u32;
    let threats = answers.iter().filter(|it| it.is_threat()).count() as u32;
    let headline = text::answers(coverage.once, opponents);
    announce(headline.clone());
    let figure = |(label, count): (&'static str, u32)| {
        view! {
            <li>
                <span>{label}</span> <strong>{text::of(count, opponents)}</strong>
                <Meter label fraction=f64::from(count) / f64::from(opponents) />
            </li>
        }
    };
    let figures = [
        (text::beaten_once(), coverage.once),
        (text::beaten_twice(), coverage.twice),
        (text::beat_two(), threats),
    ];
    view! {
        <section class="card stack tight">
            <h2>{headline}</h2>
            <ul class="plain field-roles wide">{figures.map(figure)}</ul>
        </section>
        <div class="columns field-halves">
            <section class="card stack tight field-table field-threats">
                <h2>{text::threats()}</h2>
                <p class="muted small">{text::threats_note()}</p>
                {threat_table(met.clone(), answers)}
            </section>
            <div class="stack">
                <section class="card stack tight field-table">
                    <h2>{text::replacements()}</h2>
                    <p class="muted small">{text::replacements_note()}</p>
                    {replacement_table(met.clone(), coverage, roster)}
                </section>
                {types::show(met)}
            </div>
        </div>
    }
    .into_any()
}

fn threat_table(met: Arc<Met>, answers: Vec<Answer>) -> AnyView {
    let mut columns = vec![Column::text(text::opponent())];
    columns.extend((0..TEAM_SIZE).map(|row| Column::number(met.arena().name(&met.row(row).build))));
    let rows = Signal::stored(answers.len());
    let row = move |at: usize| {
        let (column, shown) = (answers[at].opponent, met.clone());
        let name = met.arena().name(&met.column(column).build);
        let mut entries = vec![Entry::Rich(
            name,
            Box::new(move || shown.fighter(shown.column(column))),
        )];
        entries.extend((0..TEAM_SIZE).map(|row| {
            let (met, rating) = (met.clone(), met.output.table[(row, column)].rating);
            Entry::Rich(rating.to_string(), Box::new(move || met.link(row, column)))
        }));
        entries
    };
    let title = text::threats().to_owned();
    Table {
        title,
        file: "threats",
        columns,
        rows,
        row: Box::new(row),
    }
    .show()
}

fn replacement_table(met: Arc<Met>, now: Coverage, roster: Roster) -> AnyView {
    let dex = |row: usize| {
        met.row(row)
            .build
            .entry(&met.arena().data)
            .map(|it| it.dex)
            .ok()
    };
    let best = |leaving: usize| {
        // A team may not hold one species twice, and a member is not its own replacement.
        let allowed = |row| (0..TEAM_SIZE).all(|member| dex(member) != dex(row));
        let found = replacements(&members(&met), leaving, &met.output.table, allowed);
        found.first().copied()
    };
    let best: [_; TEAM_SIZE] = std::array::from_fn(best);
    let row = move |leaving: usize| {
        let old = met.arena().name(&met.row(leaving).build);
        let Some(best) = best[leaving] else {
            return [
                old,
                text::none().to_owned(),
                now.once.to_string(),
                now.twice.to_string(),
            ]
            .map(Entry::Text)
            .into();
        };
        let (met, build) = (met.clone(), met.row(best.candidate).build.clone());
        let new = met.arena().name(&build);
        let label = text::swap_in(&new, &old);
        let offer = move || {
            view! {
                <div class="field-offer">
                    {met.fighter(met.row(best.candidate))}
                    <button type="button" aria-label=label on:click=move |_| roster.set(leaving, &build)>{text::swap()}</button>
                </div>
            }
            .into_any()
        };
        let change = |then: u32, now: u32| {
            let shown = format!("{then} ({:+})", i64::from(then) - i64::from(now));
            Entry::Rich(then.to_string(), Box::new(|| shown.into_any()))
        };
        vec![
            Entry::Text(old),
            Entry::Rich(new, Box::new(offer)),
            change(best.coverage.once, now.once),
            change(best.coverage.twice, now.twice),
        ]
    };
    Table {
        title: text::replacements().to_owned(),
        file: "replacements",
        columns: vec![
            Column::text(text::leaving()),
            Column::text(text::joining()),
            Column::number(text::once()),
            Column::detail(text::twice()),
        ],
        rows: Signal::stored(TEAM_SIZE),
        row: Box::new(row),
    }
    .show()
}
