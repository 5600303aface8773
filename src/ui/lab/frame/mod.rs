//! The state and the controls that the lab's studies share.

mod address;
mod build_fields;
mod controls;
mod fighter;
mod lab;
pub mod text;

use leptos::prelude::*;
use locanda::ui::route;

pub use address::follow_duel;
pub use build_fields::{BuildFields, marked_move};
pub use controls::Controls;
pub use fighter::{FighterPicker, build_name, build_summary, moves_label, spread_label};
pub use lab::Lab;

/// What follows the tab's slug in the address bar. Reactive.
pub fn subpath() -> String {
    let path = route::path();
    path.split_once('/').unwrap_or_default().1.to_owned()
}

/// A rating that opens its duel, if it has one. `subject` tells a table's links apart.
pub fn duel_link(href: Option<String>, rating: String, subject: &str) -> AnyView {
    let Some(href) = href else {
        return rating.into_any();
    };
    let label = text::open_duel(&rating, subject);
    view! { <a class="lab-duel-link" href=href aria-label=label>{rating}</a> }.into_any()
}
