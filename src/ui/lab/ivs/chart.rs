//! Which spreads win: a panel for each attack IV, with defence across and HP upwards.

use std::fmt::Write;
use std::sync::Arc;

use leptos::prelude::*;
use locanda::duel::field::cell::Outcome;
use locanda::duel::stats::Ivs;
use locanda::duel::study::ivs::Trial;

use super::text;

/// A spread's cell is this many units wide and high.
const CELL: u8 = 8;

/// Each outcome's class, and its mark as a path from the corner of its cell.
const MARKS: [(Outcome, &str, &str); 3] = [
    (Outcome::Win, "win", "m.5 .5h7v7h-7z"),
    (Outcome::Even, "draw", "m4 .5l3.5 7h-7z"),
    (Outcome::Loss, "loss", "m2.5 2.5h3v3h-3z"),
];

fn corner(ivs: Ivs) -> String {
    format!("M{} {}", ivs.defence() * CELL, (15 - ivs.hp()) * CELL)
}

pub fn show(trials: Arc<[Trial]>, own: Memo<Option<Trial>>) -> AnyView {
    let panels = (0..=15).filter_map(|attack| panel(&trials, attack, own));
    let labels = [text::win(), text::draw(), text::loss()];
    let key = |class, path: String, label| {
        view! { <span><svg viewBox="-2 -2 12 12" aria-hidden="true"><path class=class d=path /></svg>{label}</span> }
    };
    let keys = MARKS.iter().zip(labels);
    let keys = keys.map(|((_, class, mark), label)| key(*class, format!("M0 0{mark}"), label));
    view! {
        <figure class="stack tight iv-chart">
            <div class="iv-panels">{panels.collect_view()}</div>
            <figcaption class="row muted small">
                {keys.collect_view()}
                {key("own", "M0 0h8v8h-8z".to_owned(), text::yours())}
                <span>{text::chart_axes()}</span>
            </figcaption>
        </figure>
    }
    .into_any()
}

fn panel(trials: &[Trial], attack: u8, own: Memo<Option<Trial>>) -> Option<AnyView> {
    let here = trials
        .iter()
        .filter(|trial| trial.spread.ivs.attack() == attack);
    let ending = |outcome| {
        here.clone()
            .filter(move |trial| trial.cell.outcome == outcome)
    };
    let count = Some(here.clone().count()).filter(|count| *count > 0)?;
    let paths = MARKS.map(|(outcome, class, mark)| {
        let mut path = String::new();
        for trial in ending(outcome) {
            _ = write!(path, "{}{mark}", corner(trial.spread.ivs));
        }
        view! { <path class=class d=path /> }
    });
    let frame = move || {
        let ivs = own.get().map(|own| own.spread.ivs);
        let ivs = ivs.filter(|ivs| ivs.attack() == attack);
        ivs.map(|ivs| corner(ivs) + "m-1.5-1.5h11v11h-11z")
    };
    let label = text::panel(attack, ending(Outcome::Win).count(), count);
    let panel = view! {
        <div role="img" aria-label=label.clone() title=label>
            <span>{text::panel_title(attack)}</span>
            <svg viewBox="-3 -3 134 134" aria-hidden="true">{paths}<path class="own" d=frame /></svg>
        </div>
    };
    Some(panel.into_any())
}
