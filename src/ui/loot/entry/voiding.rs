//! Voiding a mistaken roll.

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::loot::log::MAX_NOTE;
use locanda::ui::browser::document;
use locanda::ui::loot_log::title;
use locanda::ui::widgets::{Dialog, Icon, TextField};

use super::{Logged, text};
use crate::points;

#[component]
pub(super) fn Void(logged: Logged) -> impl IntoView {
    let entry = logged.entry;
    let open = RwSignal::new(false);
    let reason = RwSignal::new(String::new());
    let error = RwSignal::new(None);
    let confirm = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let reason = reason.get_untracked();
        if reason.trim().is_empty() {
            return error.set(Some(text::reason_needed().to_owned()));
        }
        let mut owed = 0;
        logged.amend(|entry| owed = entry.void(&reason));
        let entry = entry.get_untracked();
        points::refund(owed, &format!("{} · {}", title(&entry), entry.id()));
        open.set(false);
        // The button that opened the dialog is gone, and the notice is at the top.
        request_animation_frame(|| {
            document::focus("main");
            document::scroll_to_top();
        });
    };
    let write = move |typed| {
        reason.set(typed);
        error.set(None);
    };
    let ask = move |_| {
        write(String::new());
        open.set(true);
    };
    let refund = move || {
        let cost = entry.read().cost;
        (cost > 0).then(|| text::refund(&points::counted(cost)))
    };
    view! {
        <button type="button" class="quiet" hidden=move || entry.read().voided.is_some() on:click=ask>
            <Icon icon=lu::LuBan />
            {text::void()}
        </button>
        <Dialog open title=text::void()>
            <form class="stack" on:submit=confirm>
                <p>{text::void_about()}" "{refund}</p>
                <TextField label=text::reason() value=reason on_input=write error max_length=MAX_NOTE />
                <div class="row end">
                    <button type="button" on:click=move |_| open.set(false)>{text::keep()}</button>
                    <button type="submit" class="primary">{text::void()}</button>
                </div>
            </form>
        </Dialog>
    }
}
