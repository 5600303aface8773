//! The result of the line on the timeline: one sentence and both ratings.

use leptos::prelude::*;
use locanda::duel::bout::Mode;
use locanda::duel::side::Side;
use locanda::duel::state::State;
use locanda::ui::text::numbers;

use crate::best::{self, Best};
use crate::cast::Cast;
use crate::session::Session;
use crate::text::page as text;

/// How a duel that reached that state went.
pub fn outcome(cast: &Cast, end: &State) -> String {
    match end.winner() {
        Some(side) => text::wins(cast.name(side), end.sides[side].hp),
        None if !end.is_over() => text::under_way(end.turn + 1),
        None if end.sides.a.hp == 0 => text::double_ko().to_owned(),
        None => text::time_up().to_owned(),
    }
}

#[component]
pub fn Verdict(session: Session, best: Best) -> impl IntoView {
    let end = Memo::new(move |_| *session.timeline.read().end());
    let ratings = Memo::new(move |_| session.duel.read().battle().ratings(&end.get()));
    let play = move || match session.mode() {
        _ if session.provisional.get() => text::provisional(),
        Mode::Standard => text::standard_play(),
        Mode::Best => text::best_play(),
        Mode::Sandbox(_) => text::sandbox(),
        Mode::Against(_) => text::against_solver(),
    };
    let sentence = Memo::new(move |_| outcome(&session.cast.read(), &end.get()));
    let rating = move |side: Side| {
        let rating = move || ratings.get()[side];
        view! {
            <p class=format!("duel-rating duel-{side}") class:won=move || end.get().winner() == Some(side)>
                <span class="sr-only">{move || text::rating_of(session.cast.read().name(side))}</span>
                <strong data-rating=move || rating().to_string()>{move || numbers::whole(rating())}</strong>
            </p>
        }
    };
    let share = move || format!("{}%", f32::from(ratings.get().a) / 10.0);
    view! {
        <section class="card duel-verdict" aria-label=text::result()>
            <div role="status" class="duel-verdict-body">
                <p class="duel-sentence">{sentence}</p>
                {rating(Side::A)}
                <div class="duel-balance">
                    <div aria-hidden="true"><div style:width=share></div></div>
                    <p>{text::rating()} " · " {play}</p>
                </div>
                {rating(Side::B)}
            </div>
            // On a phone the best-play panel is out of sight while the cards are edited.
            <p class="duel-gist" aria-hidden="true">{text::best_play()} ": " <strong>{move || best::gist(best)}</strong></p>
        </section>
    }
}
