//! What else bears on the verdict: the standard result, today's turn order, and the sides.

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::duel::bout::{Mode, Preset};
use locanda::duel::rules::Duel;
use locanda::duel::side::Side;
use locanda::duel::solver::Verdict;
use locanda::ui::widgets::Icon;

use super::{Best, Variants};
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

#[component]
pub fn Remarks(session: Session, best: Best, variants: Variants) -> impl IntoView {
    let swap = move |duel: &Duel| {
        if !duel.battle().sides_can_matter() {
            return None;
        }
        let in_standard = winner(&duel.swapped()).map(Side::other) != winner(duel);
        let swapped = variants.get(&duel.swapped()).map(|it| it.solution.verdict);
        let in_best = match (best.solution().map(|it| it.verdict), swapped) {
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
