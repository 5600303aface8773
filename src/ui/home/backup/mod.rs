//! Saving everything to one file, and getting it back.

mod kept;
mod restore;
mod text;

use icondata_lu as lu;
use leptos::prelude::*;
use leptos::task::spawn_local;
use locanda::ui::browser::{clock, files};
use locanda::ui::shell::{last_backup, note_backup};
use locanda::ui::store::archive;
use locanda::ui::text::numbers;
use locanda::ui::widgets::Icon;

fn download() {
    spawn_local(async {
        let name = format!("locanda-backup-{}.json", clock::today());
        files::download(&name, archive::gather().await.write().as_bytes());
        note_backup();
    });
}

#[component]
pub fn BackupPage() -> impl IntoView {
    let restored = Trigger::new();
    let last = || match last_backup() {
        Some(time) => text::last(&numbers::date_time(time)),
        None => text::none_yet().to_owned(),
    };
    view! {
        <div class="backup stack">
            <h1>{text::title()}</h1>
            <section class="card stack tight">
                <h2>{text::save_heading()}</h2>
                <p>{text::save_help()}</p>
                <div class="row">
                    <button class="primary" on:click=|_| download()><Icon icon=lu::LuDownload />{text::download()}</button>
                    <span class="muted small" role="status">{last}</span>
                </div>
            </section>
            <restore::Restore restored />
            <kept::Kept restored />
        </div>
    }
}
