//! A quiet line under the page when the last backup is old.

use leptos::prelude::*;

use crate::format::settings::Reminder;
use crate::ui::browser::clock;
use crate::ui::store::{Stored, local};
use crate::ui::text::{numbers, shell as text};
use crate::ui::widgets::Notice;

const KEY: &str = "reminder";

/// Whether the user has made anything that would hurt to lose. Reactive.
fn has_work() -> bool {
    let precious = |key: &String| {
        ["guild.", "loot.", "lab.group"]
            .iter()
            .any(|prefix| key.starts_with(prefix))
    };
    local::keys("").iter().any(precious)
}

/// When the last backup was made, in milliseconds since 1970. Reactive.
pub fn last_backup() -> Option<u64> {
    local::read::<Reminder>(KEY)?.last_backup
}

pub fn note_backup() {
    let now = Some(clock::now());
    local::update(KEY, |_| Reminder {
        last_backup: now,
        quiet_since: now,
    });
}

#[component]
pub fn BackupReminder() -> impl IntoView {
    let reminder = Stored::<Reminder>::open(KEY);
    let has_work = Memo::new(|_| has_work());
    let hush = move || {
        reminder.update(|reminder| reminder.quiet_since = Some(clock::now()));
    };
    // Starts the clock when a page opens on saved work, so that it never races a tab's write.
    if has_work.get_untracked() && reminder.get_untracked().quiet_since.is_none() {
        hush();
    }
    move || {
        let state = reminder.get();
        (has_work.get() && state.is_due(clock::now())).then(|| {
            let message = match state.last_backup {
                Some(time) => text::backup_old(&numbers::date(time)),
                None => text::never_backed_up().to_owned(),
            };
            view! {
                <div class="reminder">
                    <Notice>
                        <p>{message}</p>
                        <div class="row">
                            <a class="button" href="#/backup">{text::make_backup()}</a>
                            <button class="quiet" on:click=move |_| hush()>{text::later()}</button>
                        </div>
                    </Notice>
                </div>
            }
        })
    }
}
