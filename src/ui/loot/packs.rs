//! The loot tool's screens for preparing: the odds and the pack editor.

mod editor;
mod frame;
mod odds;
mod text;

use leptos::prelude::*;
use locanda::ui::route::Page;
use locanda::ui::shell;

fn screen(name: &str) -> AnyView {
    match name {
        "odds" => frame::with_pack(odds::view),
        "packs" => editor::view(),
        _ => frame::not_found(),
    }
}

fn main() {
    shell::run(Page::Packs, || frame::page(screen));
}
