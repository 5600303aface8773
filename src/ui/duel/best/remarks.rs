//! What else bears on the verdict: the standard result, today's turn order, and the sides.

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::duel::bout::{Mode, Preset};
use locanda::duel::rules::Duel;
use locanda::duel::side::Side;
use locanda::duel::solver::Verdict;
use locanda::jobs::duel::{Finding, Solve};
use locanda::ui::widgets::Icon;
use locanda::ui::workers::{Progress, Workers};

use super::{About, Best};
use crate::cast::Cast;
use crate::session::Session;
use crate::text::best as text;
use crate::verdict::outcome;

fn winner(duel: &Duel) -> Option<Side> {
    duel.battle().play_standard().winner()
}

fn standard(cast: &Cast, duel: &Duel) -> String {
    let battle = duel.battle();
    let end = battle.play_standard();
    let ratings = battle.ratings(&end);
    text::standard(&outcome(cast, &end), ratings.a, ratings.b)
}

fn todays_order(cast: &Cast, duel: &Duel) -> Option<String> {
    let mut today = *duel;
    today.rules.order = Preset::Today.order();
    let end = today.battle().play_standard();
    let differs = duel.rules.order == Preset::Classic.order() && end.winner() != winner(duel);
    differs.then(|| text::todays_order(&outcome(cast, &end)))
}

/// The verdict with the sides exchanged, solved only where sides can matter.
fn swapped_verdict(session: Session) -> About<Verdict> {
    let (verdict, workers) = (About::new(), Workers::pool());
    Effect::new(move || {
        let duel = session.duel.get();
        workers.cancel();
        if duel.battle().sides_can_matter() {
            workers.run(
                [Solve {
                    duel: duel.swapped(),
                }],
                move |progress| {
                    if let Progress::Report(_, Finding::Solution(solution)) = progress {
                        verdict.set(duel, solution.verdict);
                        workers.cancel();
                    }
                },
            );
        }
    });
    verdict
}

#[component]
pub fn Remarks(session: Session, best: Best) -> impl IntoView {
    let swapped = swapped_verdict(session);
    let swap = move |duel: &Duel| {
        let in_standard = winner(&duel.swapped()).map(Side::other) != winner(duel);
        let in_best = match (best.solution().map(|it| it.verdict), swapped.get(duel)) {
            (Some(Verdict::Wins(here)), Some(Verdict::Wins(there))) => here == there,
            (Some(Verdict::Wins(_)), Some(Verdict::Open)) => true,
            (Some(Verdict::Open), Some(Verdict::Wins(_))) => true,
            _ => false,
        };
        match (in_standard, in_best) {
            (true, true) => Some(text::swap()),
            (true, false) => Some(text::swap_standard()),
            (false, true) => Some(text::swap_best()),
            (false, false) => None,
        }
    };
    let remarks = Memo::new(move |_| {
        let (cast, duel) = (session.cast.read(), session.duel.get());
        let remarks = [
            (session.mode() != Mode::Standard).then(|| standard(&cast, &duel)),
            todays_order(&cast, &duel),
            swap(&duel).map(str::to_owned),
        ];
        remarks.into_iter().flatten().collect::<Vec<_>>()
    });
    let item = |remark: String| view! { <li><Icon icon=lu::LuInfo /> {remark}</li> };
    view! { <ul class="plain duel-notes">{move || remarks.get().into_iter().map(item).collect_view()}</ul> }
}
