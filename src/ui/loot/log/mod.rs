//! The log at `#/loot/log`, and one of its rolls at `#/loot/log/ID`.

mod list;
mod shelf;
mod text;

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::ui::browser::document;
use locanda::ui::loot_log::store::Bookmark;
use locanda::ui::loot_log::title;
use locanda::ui::route::{self, Section};
use locanda::ui::widgets::{Icon, Notice, Tone};

use crate::entry;

const HEADING: &str = "loot-log-roll";

pub fn view() -> AnyView {
    let id = Memo::new(|_| route::path().split('/').nth(1).map(str::to_uppercase));
    // The list stays, so that coming back finds the search and the place as they were.
    Effect::watch(
        move || id.get(),
        |now, before, _| {
            let target = match (now, before) {
                (None, Some(Some(left))) => list::link_id(left),
                _ => HEADING.to_owned(),
            };
            request_animation_frame(move || document::focus(&target));
        },
        false,
    );
    view! {
        <div class="stack" hidden=move || id.read().is_some()><list::List /></div>
        {move || id.get().map(|id| untrack(|| one(id)))}
    }
    .into_any()
}

fn one(id: String) -> impl IntoView {
    let bookmark = Bookmark::find(|entry| entry.id().to_string() == id);
    let entry = bookmark.as_ref().and_then(Bookmark::read);
    let heading = entry.map_or_else(|| text::log().to_owned(), |entry| title(&entry));
    let content = match bookmark {
        Some(bookmark) => entry::view(bookmark.into()),
        None => view! { <Notice tone=Tone::Error>{text::no_such_roll(&id)}</Notice> }.into_any(),
    };
    view! {
        <div class="row spread">
            <h1 id=HEADING tabindex="-1">{heading}</h1>
            <a class="button" href=Section::Loot.href("log")><Icon icon=lu::LuArrowLeft />{text::all_rolls()}</a>
        </div>
        {content}
    }
}
