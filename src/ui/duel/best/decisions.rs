//! The decisions that matter in a line of best play, in plain words.

use leptos::prelude::*;
use locanda::duel::solver::{Note, Tactic};
use locanda::duel::state::Action;
use locanda::duel::timeline::Frame;

use super::Best;
use crate::cast::Cast;
use crate::session::Session;
use crate::text::best as text;
use crate::timeline::playback::Playback;

/// The tactic's name, and what happens.
fn words(cast: &Cast, frame: &Frame, Note { side, tactic, .. }: Note) -> (&'static str, String) {
    let thrown = |side| match frame.choices[side].action {
        Action::Throw(slot) => cast.charged(side, slot, frame.before.sides[side].changed),
        Action::Fast => String::new(),
    };
    let name = cast.name(side);
    match tactic {
        Tactic::Bait => (text::bait(), text::baits(name, &thrown(side))),
        Tactic::ShieldKept => (
            text::shield_kept(),
            text::keeps_shield(name, &thrown(side.other())),
        ),
        Tactic::DelayedThrow { until } => (text::delayed_throw(), text::delays(name, until)),
        Tactic::FarmDown => (text::farm_down(), text::farms(name)),
        Tactic::EarlyThrow => (text::early_throw(), text::throws_early(name, &thrown(side))),
        Tactic::OtherMove => (text::other_move(), text::throws_other(name, &thrown(side))),
    }
}

#[component]
pub fn Decisions(session: Session, best: Best, playback: Playback) -> impl IntoView {
    let line = Memo::new(move |_| best.shown_line());
    move || {
        let line = line.get()?;
        let (cast, timeline) = (session.cast.read(), session.timeline.read());
        let item = |(&note, number): (&Note, u32)| {
            let (tactic, said) = words(&cast, timeline.frame(note.turn)?, note);
            Some(view! {
                <li>
                    <button type="button" class="quiet" on:click=move |_| playback.go_to(note.turn)>
                        <span class="duel-number">{number}</span>
                        <span>
                            <strong>{text::on_turn(tactic, note.turn)}</strong> " " {said} " "
                            {note.decisive.then(|| view! { <span class="chip">{text::decisive()}</span> })}
                        </span>
                    </button>
                </li>
            })
        };
        let items: Vec<_> = line.notes.iter().zip(1..).filter_map(item).collect();
        let remark = match line.proved {
            true => items.is_empty().then(text::no_decisions),
            false => Some(text::unproved()),
        };
        Some(view! {
            <h3>{text::decisions()}</h3>
            {remark.map(|remark| view! { <p class="muted small">{remark}</p> })}
            <ol class="plain duel-decisions">{items}</ol>
        })
    }
}
