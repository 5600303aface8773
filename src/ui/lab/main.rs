//! The duel lab: one fighter or many, studied against one opponent or many.

mod data;
mod field;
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
        slug: "versus",
        icon: lu::LuChartColumn,
        label: field::text::versus,
        title: field::text::versus_title,
        show: field::versus::page,
    },
    Tab {
        slug: "matrix",
        icon: lu::LuGrid3x3,
        label: field::text::matrix,
        title: field::text::matrix,
        show: field::matrix::page,
    },
    Tab {
        slug: "rankings",
        icon: lu::LuTrophy,
        label: field::text::rankings,
        title: field::text::rankings,
        show: field::rankings::page,
    },
    Tab {
        slug: "team",
        icon: lu::LuUsers,
        label: field::text::team,
        title: field::text::team_title,
        show: field::team::page,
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
