//! What surrounds every tab, and the controls that the tabs share.

mod address;
mod build_fields;
mod controls;
mod fighter;
mod lab;
mod table;
pub mod text;

use leptos::prelude::*;
use locanda::ui::pokemon::{DataLine, with_data};
use locanda::ui::route::{self, Section};
use locanda::ui::widgets::{Glyph, Notice, SubNav, SubTab, Tone};

use crate::field::Standings;
pub use address::follow_duel;
pub use build_fields::{BuildFields, marked_move};
pub use controls::Controls;
pub use fighter::{FighterPicker, build_name, build_summary, moves_label, spread_label};
pub use lab::Lab;
pub use table::{Column, Entry, Table, duel_link};

/// One of the lab's screens, at `#/lab/{slug}`.
pub struct Tab {
    pub slug: &'static str,
    pub icon: Glyph,
    /// Short enough for a phone's navigation.
    pub label: fn() -> &'static str,
    pub title: fn() -> &'static str,
    pub show: fn() -> AnyView,
}

/// What follows the tab's slug in the address bar. Reactive.
pub fn subpath() -> String {
    let path = route::path();
    path.split_once('/').unwrap_or_default().1.to_owned()
}

pub fn page(tabs: &'static [Tab]) -> AnyView {
    let current = Memo::new(move |_| match route::path().split('/').next() {
        Some("") => Some(0),
        slug => tabs.iter().position(|tab| Some(tab.slug) == slug),
    });
    Effect::new(move || {
        if route::path().is_empty() {
            route::redirect(&Section::Lab.href(tabs[0].slug));
        }
    });
    let links = tabs.iter().map(|tab| SubTab {
        label: (tab.label)(),
        icon: tab.icon,
        href: Section::Lab.href(tab.slug),
    });
    let screen = move || match current.get() {
        Some(at) => untrack(tabs[at].show),
        None => view! { <Notice tone=Tone::Error>{text::no_such_tab()}</Notice> }.into_any(),
    };
    let content = with_data(move |data| {
        let lab = Lab::new(data);
        provide_context(lab);
        Standings::provide(lab);
        screen.into_any()
    });
    view! {
        <div class="stack lab">
            <h1>{move || current.get().map_or(text::lab(), |at| (tabs[at].title)())}</h1>
            <SubNav label=text::lab() tabs=links.collect() current />
            {content}
            <DataLine />
        </div>
    }
    .into_any()
}
