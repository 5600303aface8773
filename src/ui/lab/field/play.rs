//! The choice between standard and best play. Best play is slow, so each visit starts without it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::*;
use locanda::duel::bout::Play;
use locanda::ui::widgets::Segmented;

use super::text;

thread_local! {
    static CHOSEN: RefCell<BTreeMap<&'static str, ArcRwSignal<Play>>> = RefCell::default();
}

/// That tab's choice, which outlasts a visit to one of its duels.
pub fn chosen(tab: &'static str) -> RwSignal<Play> {
    CHOSEN
        .with_borrow_mut(|all| all.entry(tab).or_default().clone())
        .into()
}

pub fn toggle(play: RwSignal<Play>) -> AnyView {
    let options = vec![
        (Play::Standard, text::standard().to_owned()),
        (Play::Best, text::best().to_owned()),
    ];
    view! { <Segmented label=text::play() options value=play.into() on_change=move |new| play.set(new) /> }.into_any()
}
