//! The lab's screen for updating the game data.

mod data;
mod tabs;

use locanda::ui::route::Page;
use locanda::ui::shell;

fn main() {
    shell::run(Page::GameData, || tabs::page(|data, _| data::page(data)));
}
