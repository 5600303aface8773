use std::time::Duration;

use icondata_lu as lu;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Glyph, Icon, announce, toast};
use crate::ui::browser::clipboard;
use crate::ui::browser::files::{self, File};
use crate::ui::text::{common, errors};

/// A button that shows only an icon; the label is its name and tooltip.
#[component]
pub fn IconButton(
    icon: Glyph,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_click: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="quiet square"
            aria-label=label
            title=label
            disabled=disabled
            on:click=move |_| on_click.run(())
        >
            <Icon icon />
        </button>
    }
}

/// Copies the text, and says whether it could.
#[component]
pub fn CopyButton(
    #[prop(into)] text: Signal<String>,
    #[prop(into, default = common::copy().into())] label: String,
    #[prop(optional)] primary: bool,
) -> impl IntoView {
    let copied = RwSignal::new(None::<String>);
    let is_copied = move || copied.get().is_some_and(|copied| copied == *text.read());
    let copy = move |_| {
        let text = text.get_untracked();
        spawn_local(async move {
            if !clipboard::copy(&text).await {
                return toast(common::copy_refused());
            }
            announce(common::copied());
            copied.try_set(Some(text));
            set_timeout(move || _ = copied.try_set(None), Duration::from_secs(2));
        });
    };
    view! {
        <button type="button" class:primary=primary on:click=copy>
            {move || view! { <Icon icon=if is_copied() { lu::LuCheck } else { lu::LuCopy } /> }}
            {label}
        </button>
    }
}

/// Lets the user choose a file. `on_file` gets it, or the reason in words.
#[component]
pub fn FileButton(
    #[prop(into)] label: String,
    /// Such as `.csv,.xlsx`.
    accept: &'static str,
    max_megabytes: u32,
    #[prop(into)] on_file: Callback<Result<File, String>>,
) -> impl IntoView {
    let read = move |event| {
        if let Some(file) = files::chosen(&event, max_megabytes) {
            spawn_local(async move { _ = on_file.try_run(file.await.map_err(errors::file)) });
        }
    };
    view! {
        <label class="button file">
            <Icon icon=lu::LuFolderOpen />
            {label}
            <input type="file" class="sr-only" accept=accept on:change=read />
        </label>
    }
}
