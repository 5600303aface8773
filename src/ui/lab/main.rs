//! The duel lab: one fighter or many, studied against one opponent or many.

mod data;
mod frame;
mod groups;
mod ivs;
mod moveset;

use icondata_lu as lu;
use locanda::ui::route::Section;
use locanda::ui::shell;

use frame::{Tab, text};

/// The first is the one that `#/lab` shows.
const TABS: &[Tab] = &[
    Tab {
        slug: "ivs",
        icon: lu::LuDna,
        label: text::ivs,
        title: text::ivs_title,
        show: ivs::page,
    },
    Tab {
        slug: "moves",
        icon: lu::LuZap,
        label: text::moveset,
        title: text::moveset_title,
        show: moveset::page,
    },
    Tab {
        slug: "groups",
        icon: lu::LuFolders,
        label: text::groups,
        title: text::groups,
        show: groups::page,
    },
    Tab {
        slug: "data",
        icon: lu::LuDatabase,
        label: text::data,
        title: text::data_title,
        show: data::page,
    },
];

fn main() {
    shell::run(Section::Lab, || frame::page(TABS));
}
