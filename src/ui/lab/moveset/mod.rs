//! The best moveset: every legal set, played against one opponent or a group.

mod results;
mod search;
mod text;

use leptos::prelude::*;
use locanda::duel::side::Side;
use locanda::ui::text::{common, numbers};
use locanda::ui::widgets::{Loading, Meter, Notice, Segmented, Tone};

use crate::frame::{self, Controls, FighterPicker, Lab};
use crate::groups::GroupPicker;
use search::{Search, Status};

pub fn page() -> AnyView {
    let lab = Lab::get();
    let address = frame::follow_duel("moves");
    let against_group = RwSignal::new(false);
    let search = Search::start(lab, against_group.into());
    let modes = vec![
        (false, text::one_opponent().to_owned()),
        (true, text::a_group().to_owned()),
    ];
    let opposition = move || match against_group.get() {
        false => view! { <FighterPicker side=Side::B /> }.into_any(),
        true => {
            view! { <div class="card"><GroupPicker label=text::opponents() /></div> }.into_any()
        }
    };
    view! {
        {address}
        <div class="columns"><FighterPicker side=Side::A moves=false />{opposition}</div>
        <Controls shields=true>
            <Segmented label=text::against() options=modes value=against_group.into() on_change=move |mode| against_group.set(mode) />
        </Controls>
        {move || status(lab, search)}
    }
    .into_any()
}

fn status(lab: Lab, search: Search) -> AnyView {
    let again = |tone, message: String| {
        view! {
            <Notice tone>
                <p>{message}</p>
                <button type="button" on:click=move |_| search.restart()>{text::start_again()}</button>
            </Notice>
        }
        .into_any()
    };
    match search.status.get() {
        Status::Idle => ().into_any(),
        Status::Waiting => view! { <Loading /> }.into_any(),
        Status::Nobody => view! { <Notice>{text::nobody()}</Notice> }.into_any(),
        Status::Running { sets, duels } => view! {
            <div class="card stack tight">
                <div class="row spread">
                    <p>{text::trying(&numbers::whole(sets), &numbers::whole(duels))}</p>
                    <button type="button" on:click=move |_| search.cancel()>{common::cancel()}</button>
                </div>
                <Meter label=text::progress() fraction=search.fraction progress=true />
            </div>
        }
        .into_any(),
        Status::Cancelled => again(Tone::Info, text::cancelled().to_owned()),
        Status::Failed(message) => again(Tone::Error, message),
        Status::Done(found) => untrack(|| results::show(lab, found)),
    }
}
