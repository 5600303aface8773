//! The solver's verdict in words.

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::duel::bout::{Line, Mode};
use locanda::duel::rules::Chance;
use locanda::duel::side::Side;
use locanda::duel::solver::{Floor, Solution, Verdict};
use locanda::ui::text::{errors, numbers};
use locanda::ui::widgets::{ErrorNotice, Icon};

use super::remarks::Remarks;
use super::{Best, Variants};
use crate::session::Session;
use crate::text::{best as text, page};
use crate::timeline;

/// A chance in whole percent, which never rounds to a certainty that it is not.
pub fn percent(chance: f64) -> String {
    let certain = !(1e-9..=1.0 - 1e-9).contains(&chance);
    numbers::percent(
        if certain {
            chance.abs()
        } else {
            chance.clamp(0.01, 0.99)
        },
        0,
    )
}

fn floor(floor: Floor) -> String {
    match floor.exact() {
        Some(rating) => numbers::whole(rating),
        None => text::between(&numbers::whole(floor.low), &numbers::whole(floor.high)),
    }
}

fn claim(session: Session, best: Best, Solution { verdict, floors }: Solution) -> String {
    let (cast, duel) = (session.cast.read(), session.duel.read());
    match verdict {
        Verdict::Wins(side) => text::forced(
            cast.name(side),
            cast.name(side.other()),
            &numbers::whole(floors[side].low),
        ),
        Verdict::Unsettled => text::unsettled().to_owned(),
        Verdict::Open => match (best.win_chance.get(&duel), best.line()) {
            (Some(None), _) => text::chance_unsettled().to_owned(),
            (Some(Some(chance)), Some(line)) => {
                let drawn =
                    (line.script.end(&duel.battle())).is_ok_and(|end| end.winner().is_none());
                match drawn && line.proved && line.guess.is_none() {
                    true => text::drawn().to_owned(),
                    false => text::read(&percent(chance), cast.name(Side::A)),
                }
            }
            _ => text::open().to_owned(),
        },
    }
}

/// The verdict in a few words.
pub fn gist(best: Best) -> String {
    let (cast, duel) = (best.session.cast.read(), best.session.duel.read());
    let Some(Solution { verdict, floors }) = best.solution() else {
        return "…".to_owned();
    };
    match (verdict, best.win_chance.get(&duel).flatten()) {
        (Verdict::Wins(side), _) => {
            format!("{} ≥{}", text::then_wins(cast.name(side)), floors[side].low)
        }
        (Verdict::Open, Some(chance)) => text::then_chance(&percent(chance), cast.name(Side::A)),
        (Verdict::Open, None) => text::open_cell().to_owned(),
        (Verdict::Unsettled, _) => text::unsettled_cell().to_owned(),
    }
}

fn grounds(session: Session, Solution { floors, .. }: Solution) -> String {
    let (cast, duel) = (session.cast.read(), session.duel.read());
    let floors = text::floors(
        cast.name(Side::A),
        &floor(floors.a),
        cast.name(Side::B),
        &floor(floors.b),
    );
    let assumption = match duel.rules.chance {
        Chance::Meter => text::assumes_meter(),
        Chance::Never => text::assumes_never(),
        Chance::Always => text::assumes_always(),
    };
    match Side::BOTH
        .iter()
        .any(|&side| duel.fighters[side].has_chance_effect())
    {
        true => format!("{floors} {assumption}"),
        false => floors,
    }
}

/// The remarks follow `below`.
#[component]
pub fn Panel(session: Session, below: Session, best: Best, variants: Variants) -> impl IntoView {
    let solution = Memo::new(move |_| best.solution());
    let failure =
        Signal::derive(move || Some(errors::worker(&best.failure.get(&session.duel.read())?)));
    let claim = Memo::new(move |_| match solution.get() {
        Some(solution) => claim(session, best, solution),
        None => text::solving().to_owned(),
    });
    let verdict = move || {
        solution.get().map(|solution| match solution.verdict {
            Verdict::Wins(side) => side.to_string(),
            Verdict::Open => "open".to_owned(),
            Verdict::Unsettled => "unsettled".to_owned(),
        })
    };
    let floors = move || {
        solution
            .get()
            .map(|it| format!("{} {}", it.floors.a.low, it.floors.b.low))
    };
    let watch = move |_| {
        session.set_line(Line::of(Mode::Best));
        timeline::reveal();
    };
    view! {
        <section class="card duel-best" aria-labelledby="duel-best" data-verdict=verdict data-floors=floors>
            <h2 id="duel-best">{page::best_play()}</h2>
            <div role="status" aria-busy=move || solution.read().is_none().to_string()>
                <p class="duel-claim">{claim}</p>
                <p class="muted small duel-grounds">{move || solution.get().map(|it| grounds(session, it))}</p>
            </div>
            <button type="button" on:click=watch><Icon icon=lu::LuEye /> {text::watch()}</button>
            <ErrorNotice message=failure />
            <Remarks session=below best=best.seen_from(below) variants />
        </section>
    }
}
