//! The inn's hall: three doors, and the backup.

mod backup;
mod doors;
mod text;

use leptos::prelude::*;
use locanda::ui::route::{self, Section};
use locanda::ui::shell;

fn page() -> AnyView {
    let screen = || match route::path().as_str() {
        "" => view! { <doors::Doors lost=false /> }.into_any(),
        "backup" => view! { <backup::BackupPage /> }.into_any(),
        _ => view! { <doors::Doors lost=true /> }.into_any(),
    };
    screen.into_any()
}

fn main() {
    shell::run(Section::Home, page);
}
