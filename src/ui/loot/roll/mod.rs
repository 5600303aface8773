//! The screen that rolls: the picker, and the latest roll beside it or, on a phone, above it.

mod card;
mod picker;
mod roller;
mod spending;
mod text;
mod tray;

use std::sync::Arc;

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::loot::draw::Mode;
use locanda::loot::order::Order;
use locanda::loot::pack::Edition;
use locanda::ui::loot_log::store::Bookmark;
use locanda::ui::loot_log::{icon, title};
use locanda::ui::packs::PackPicker;
use locanda::ui::route::{self, Section};
use locanda::ui::shell;
use locanda::ui::widgets::{Checkbox, ErrorNotice, Icon};

use self::roller::{RESULT, Roller};
use crate::entry;

pub fn view(edition: Arc<Edition>) -> AnyView {
    let roller = Roller::new(edition);
    let show = move |shown: Option<Bookmark>| {
        untrack(|| shown.and_then(|shown| result(roller, shown))).unwrap_or_else(invitation)
    };
    // Keyed, because rebuilding the focused result in place would lay the page out twice.
    let outcome =
        view! { <For each=move || [roller.shown.get()] key=Clone::clone children=show /> };
    view! {
        <div class="loot-head">
            <h1>{shell::section_name(Section::Loot)}</h1>
            <PackPicker hide_label=true />
            {switches(roller)}
        </div>
        <ErrorNotice message=roller.error />
        <div class="loot-table">
            <div class="loot-outcome" class:folded=move || !roller.unfolded.get()>{outcome}</div>
            <picker::Picker roller />
        </div>
        <spending::Confirm roller />
    }
    .into_any()
}

fn switches(roller: Roller) -> impl IntoView {
    let desk = roller.desk;
    let set_old = move |old| {
        desk.update(|desk| desk.encounter.mode = if old { Mode::Old } else { Mode::New });
    };
    view! {
        <div class="row loot-switches">
            <Checkbox
                label=text::practice()
                checked=Signal::derive(move || desk.with(|desk| desk.practice))
                on_change=move |practice| _ = desk.update(|desk| desk.practice = practice)
            />
            <Checkbox label=text::old_system() checked=Signal::derive(move || roller.mode.get() == Mode::Old) on_change=set_old />
        </div>
    }
}

fn invitation() -> AnyView {
    view! {
        <div class="loot-invitation">
            <Icon icon=icon("chest") />
            <h2>{text::invitation()}</h2>
            <p class="muted">{text::invitation_detail()}</p>
        </div>
    }
    .into_any()
}

fn result(roller: Roller, bookmark: Bookmark) -> Option<AnyView> {
    let entry = bookmark.read()?;
    let (title, order) = (title(&entry), entry.proof.order().clone());
    let can_repeat = order.cost(&roller.edition.read_value()).is_ok();
    let odds = (can_repeat && order.lines.len() == 1).then(|| {
        let href = Section::Loot.href(&format!("odds/{}", route::escape(&order.lines[0].source)));
        view! { <a class="button quiet loot-wide" href=href><Icon icon=lu::LuChartColumn />{text::its_odds()}</a> }
    });
    let again = can_repeat.then(|| {
        let again = move |_| {
            let mode = roller.mode.get_untracked();
            roller.ask(Order { mode, ..order.clone() });
        };
        view! { <button type="button" on:click=again><Icon icon=lu::LuDices />{text::again()}</button> }
    });
    let view = view! {
        <button type="button" class="loot-unfold" on:click=move |_| roller.reveal()>
            <span>{text::last_roll()}": "<strong>{title.clone()}</strong></span>
            <Icon icon=lu::LuChevronDown />
        </button>
        <section id=RESULT class="stack tight" tabindex="-1" aria-labelledby="loot-result-title">
            <div class="row loot-result-head">
                <h2 id="loot-result-title" class="grow">{text::last_roll()}<span class="sr-only">": "{title}</span></h2>
                <button type="button" class="loot-fold" on:click=move |_| roller.fold()>
                    <Icon icon=lu::LuArrowLeft />
                    {text::choose_another()}
                </button>
                {odds}
                {again}
            </div>
            {entry::view(bookmark)}
        </section>
    };
    Some(view.into_any())
}
