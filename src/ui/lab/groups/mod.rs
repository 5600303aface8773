//! Groups: choosing, editing, sharing and importing them.

mod editor;
mod import;
mod members;
mod meta;
mod picker;
mod saved;
mod text;

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::duel::group::Group;
use locanda::format::duel::lab_settings::Pick;
use locanda::format::link;
use locanda::ui::route::{self, Section};
use locanda::ui::text::errors;
use locanda::ui::widgets::{Icon, Notice, Tone, toast};

use crate::frame::{self, Controls, Lab};
pub use picker::{GroupPicker, picked};

/// Saves a new group, and makes it the one that the tabs use.
pub fn save(lab: Lab, group: Group) {
    toast(text::saved(picker::name_of(&group)));
    lab.set_pick(Pick::Saved(saved::create(group)));
}

pub fn page() -> AnyView {
    let payload = Memo::new(|_| frame::subpath());
    let screen = move || match payload.get().as_str() {
        "" => untrack(own),
        payload => untrack(|| shared(payload)),
    };
    screen.into_any()
}

fn own() -> AnyView {
    let lab = Lab::get();
    let pick = Memo::new(move |_| picker::standing(lab.pick()));
    let group = picked(move || pick.get());
    let create = move |_| {
        let name = text::new_group().to_owned();
        let members = Vec::new();
        save(lab, Group { name, members });
    };
    let body = move || match pick.get() {
        Pick::Saved(id) => untrack(|| editor::editable(id)),
        Pick::Meta(_) => match group.get() {
            Some(group) => untrack(|| editor::fixed(group, text::meta_note(), text::save_copy())),
            None => untrack(|| crate::field::Standings::get().progress()),
        },
    };
    view! {
        <Controls cups=true><GroupPicker label=text::group() /></Controls>
        <div class="row lab-actions">
            <button type="button" on:click=create><Icon icon=lu::LuPlus />{text::new_group()}</button>
            <import::Import />
        </div>
        {body}
    }
    .into_any()
}

/// A group from a link. Nothing is saved until the user asks.
fn shared(payload: &str) -> AnyView {
    let body = match link::decode::<Group>(payload) {
        Ok(group) => editor::fixed(group, text::shared_note(), text::save_shared()),
        Err(error) => view! { <Notice tone=Tone::Error>{errors::link(&error)}</Notice> }.into_any(),
    };
    view! {
        {body}
        <p><a href=Section::Lab.href("groups")>{text::own_groups()}</a></p>
    }
    .into_any()
}

fn show_own() {
    route::go(&Section::Lab.href("groups"));
}
