//! The loot tool's screens for play: rolling, the log and seals. `packs.rs` has the others.

mod encounter;
mod entry;
mod frame;
mod log;
mod points;
mod roll;
mod seals;
mod text;

use frame::{not_found, with_pack};
use leptos::prelude::*;
use locanda::ui::route::Section;
use locanda::ui::shell;

fn screen(name: &str) -> AnyView {
    match name {
        "" => with_pack(roll::view),
        "log" => log::view(),
        "seals" | "seal" | "verify" => seals::screen(),
        _ => not_found(),
    }
}

fn main() {
    shell::run(Section::Loot, || frame::page(screen));
}
