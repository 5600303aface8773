//! All nine shield cases, under standard and best play.

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::duel::fighter::MAX_SHIELDS;
use locanda::duel::rules::Duel;
use locanda::duel::side::{BySide, Side};
use locanda::duel::solver::Verdict;
use locanda::jobs::duel::Judgement;
use locanda::ui::widgets::Icon;

use crate::best::{Variants, percent};
use crate::cast::Cast;
use crate::session::Session;
use crate::text::{best as text, page};

/// Half a cell: who wins, and the figure that goes with it.
#[derive(Clone, PartialEq)]
struct Half {
    winner: Option<Side>,
    who: String,
    figure: String,
}

impl Half {
    fn won(cast: &Cast, side: Side, figure: String) -> Self {
        Self {
            winner: Some(side),
            who: cast.name(side).to_owned(),
            figure,
        }
    }

    fn undecided(who: &str, figure: String) -> Self {
        Self {
            winner: None,
            who: who.to_owned(),
            figure,
        }
    }

    fn standard(cast: &Cast, duel: &Duel) -> Self {
        let battle = duel.battle();
        let end = battle.play_standard();
        match end.winner() {
            Some(side) => Self::won(cast, side, battle.rating(&end, side).to_string()),
            None => Self::undecided(text::draw_cell(), String::new()),
        }
    }

    fn best(cast: &Cast, case: Option<Judgement>) -> Self {
        let Some(case) = case else {
            return Self::undecided("…", String::new());
        };
        match case.solution.verdict {
            Verdict::Wins(side) => {
                Self::won(cast, side, format!("≥{}", case.solution.floors[side].low))
            }
            Verdict::Open => Self::undecided(
                text::open_cell(),
                case.win_chance.map(percent).unwrap_or_default(),
            ),
            Verdict::Unsettled => Self::undecided(text::unsettled_cell(), String::new()),
        }
    }

    fn view(self, play: &'static str) -> impl IntoView {
        view! {
            <span class=self.winner.map(|side| format!("duel-{side}"))>
                <span class="sr-only">{play} ": "</span>
                <span class="duel-who">{self.who}</span> " " {self.figure} " "
            </span>
        }
    }
}

/// The results follow `below`, and the mark on the chosen case `session`.
#[component]
pub fn Grid(session: Session, below: Session, variants: Variants) -> impl IntoView {
    let cell = move |shields: BySide<u8>| {
        let duel = Memo::new(move |_| below.bout.read().with_shields(shields).duel());
        let standard = Memo::new(move |_| Half::standard(&below.cast.read(), &duel.read()));
        let solved = Memo::new(move |_| Half::best(&below.cast.read(), variants.get(&duel.read())));
        let chosen = move || {
            (session.duel.read().fighters.map(|it| it.start.shields) == shields).to_string()
        };
        let choose = move |_| session.change(|bout| bout.with_shields(shields));
        view! {
            <td>
                <button type="button" aria-pressed=chosen on:click=choose>
                    <i class="sr-only">{text::shield_case(shields.a, shields.b)}</i>
                    {move || standard.get().view(page::standard_play())}
                    {move || solved.get().view(page::best_play())}
                </button>
            </td>
        }
    };
    let head = |side: Side, scope: &'static str, count: u8| {
        view! { <th scope=scope class=format!("duel-{side}")>{count} " " <Icon icon=lu::LuShield /></th> }
    };
    let counts = || 0..=MAX_SHIELDS;
    let row = move |a| {
        view! { <tr>{head(Side::A, "row", a)} {counts().map(|b| cell(BySide::new(a, b))).collect_view()}</tr> }
    };
    let key = move || {
        let cast = below.cast.read();
        text::grid_key(cast.name(Side::A), cast.name(Side::B))
    };
    view! {
        <section class="card stack tight" aria-labelledby="duel-grid">
            <h2 id="duel-grid">{text::grid()}</h2>
            <table class="duel-grid">
                <thead><tr><td></td> {counts().map(|b| head(Side::B, "col", b)).collect_view()}</tr></thead>
                <tbody>{counts().map(row).collect_view()}</tbody>
            </table>
            <p class="muted small">{key}</p>
        </section>
    }
}
