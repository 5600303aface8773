use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::{Data, names, text};
use crate::format::duel::pvpoke_link::{self, Battle, BattleError};
use crate::ui::widgets::{TextField, toast};

/// Takes one of PvPoke's battle links, and passes on the duel in it.
#[component]
pub fn PvpokeField(data: Data, #[prop(into)] on_battle: Callback<Battle>) -> impl IntoView {
    let (link, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        match pvpoke_link::read(&link.get_untracked(), &data) {
            Ok(battle) => {
                link.set(String::new());
                toast(text::may_differ());
                on_battle.run(battle);
            }
            Err(fault) => error.set(Some(words(&data, &fault))),
        }
    };
    let on_input = move |typed| {
        link.set(typed);
        error.set(None);
    };
    view! {
        <form class="pvpoke-field" on:submit=open>
            <TextField label=text::pvpoke_link() value=link on_input error placeholder="https://pvpoke.com/battle/…" mode="url" />
            <button type="submit">{text::open_battle()}</button>
        </form>
    }
}

fn words(data: &Data, error: &BattleError) -> String {
    match error {
        BattleError::NotABattle => text::not_a_battle().to_owned(),
        BattleError::CutShort => text::cut_short().to_owned(),
        BattleError::League(part) => text::bad_league(part),
        BattleError::Fighter(part) => text::bad_fighter(part),
        BattleError::Shields(part) => text::bad_shields(part),
        BattleError::Moves(part) => text::bad_moves(part),
        BattleError::Start(part) => text::bad_start(part),
        BattleError::Build(error) => names::build_error(data, error),
    }
}
