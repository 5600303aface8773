//! Saves set aside: damaged ones, the losers of a clash, and the state before a restore.

use leptos::prelude::*;
use leptos::task::spawn_local;
use locanda::format::backup::{KEPT, Place};
use locanda::ui::store::archive;
use locanda::ui::text::{common, numbers, records};
use locanda::ui::widgets::ConfirmButton;

use super::text;

fn entry(place: Place, key: String, removed: Trigger) -> impl IntoView {
    let (time, original) = key[KEPT.len()..].split_once('.').unwrap_or_default();
    let time = numbers::date_time(time.parse().unwrap_or_default());
    let name = if original == "backup" {
        text::before_restore()
    } else {
        records::name(original)
    };
    let key = StoredValue::new(key);
    let download = move |_| {
        let key = key.get_value();
        spawn_local(async move {
            let text = archive::text(place, &key).await.unwrap_or_default();
            archive::download(&key, &text);
        });
    };
    let remove = move || {
        let key = key.get_value();
        spawn_local(async move {
            archive::remove(place, &key).await;
            removed.notify();
        });
    };
    view! {
        <li class="row spread">
            <div><strong>{name}</strong><p class="muted small">{time}</p></div>
            <div class="row">
                <button on:click=download>{common::download()}</button>
                <ConfirmButton label=common::delete() question=text::delete_kept() on_confirm=remove />
            </div>
        </li>
    }
}

#[component]
pub fn Kept(restored: Trigger) -> impl IntoView {
    let keys = RwSignal::new(Vec::new());
    let removed = Trigger::new();
    Effect::new(move || {
        restored.track();
        removed.track();
        spawn_local(async move { _ = keys.try_set(archive::keys(KEPT).await) });
    });
    move || {
        let entries: Vec<_> = keys
            .get()
            .into_iter()
            .map(|(place, key)| entry(place, key, removed))
            .collect();
        (!entries.is_empty()).then(|| {
            view! {
                <section class="card stack tight">
                    <h2>{records::name(KEPT)}</h2>
                    <p>{text::kept_help()}</p>
                    <ul class="plain stack tight">{entries}</ul>
                </section>
            }
        })
    }
}
