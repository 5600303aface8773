//! Labelled text inputs, each with its error beside it.

use std::cell::Cell;

use leptos::prelude::*;

use super::CopyButton;
use crate::ui::browser::document;
use crate::ui::text::{common, numbers};

/// An element id that no other on the page has.
pub fn unique_id() -> String {
    thread_local!(static NEXT: Cell<u32> = const { Cell::new(0) });
    format!("field-{}", NEXT.replace(NEXT.get() + 1))
}

/// A line of text, or several if `rows` is given.
#[component]
pub fn TextField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    /// Runs at every keystroke.
    #[prop(optional, into)]
    on_input: Option<Callback<String>>,
    /// Runs on Enter and on leaving the field.
    #[prop(optional, into)]
    on_change: Option<Callback<String>>,
    #[prop(optional, into)] error: Signal<Option<String>>,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional)] max_length: Option<usize>,
    #[prop(optional)] rows: Option<u8>,
    /// The phone keyboard to ask for, such as `numeric`, `decimal` or `search`.
    #[prop(optional)]
    mode: Option<&'static str>,
    /// Leaves the label to screen readers.
    #[prop(optional)]
    hide_label: bool,
) -> impl IntoView {
    let id = unique_id();
    let error_id = format!("{id}-error");
    let pass = |callback: Option<Callback<String>>| {
        move |event: leptos::ev::Event| {
            _ = callback.and_then(|run| run.try_run(event_target_value(&event)))
        }
    };
    let attributes = view! {
        <{..}
            id=id.clone()
            placeholder=placeholder
            maxlength=max_length.map(|length| length.to_string())
            inputmode=mode
            autocomplete="off"
            aria-invalid=move || error.with(Option::is_some).then_some("true")
            aria-describedby=error_id.clone()
            prop:value=move || value.get()
            on:input=pass(on_input)
            on:change=pass(on_change)
        />
    };
    let control = match rows {
        Some(rows) => {
            view! { <textarea rows=rows.to_string() {..attributes}></textarea> }.into_any()
        }
        None => view! { <input type="text" {..attributes} /> }.into_any(),
    };
    view! {
        <div class="field">
            <label for=id class:sr-only=hide_label>{label}</label>
            {control}
            <p id=error_id class="field-error" aria-live="polite">{move || error.get()}</p>
        </div>
    }
}

/// A whole number as typed, plain or grouped as the page itself would show it.
fn read_whole(text: &str) -> Option<i64> {
    let text = text.trim();
    text.parse().ok().or_else(|| {
        let number: i64 = text.replace([',', '.'], "").parse().ok()?;
        (numbers::whole(number) == text).then_some(number)
    })
}

/// A whole number within limits. Every valid keystroke reaches `on_change`; anything else
/// gets a message and changes nothing.
#[component]
pub fn NumberField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<i64>,
    #[prop(into)] min: Signal<i64>,
    #[prop(into)] max: Signal<i64>,
    #[prop(into)] on_change: Callback<i64>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    let value = Memo::new(move |_| value.get());
    let typed = RwSignal::new(value.get_untracked().to_string());
    let valid = move |text: &str| {
        let number = read_whole(text)?;
        (min.get()..=max.get()).contains(&number).then_some(number)
    };
    Effect::new(move || {
        let value = value.get();
        if untrack(|| valid(&typed.read())) != Some(value) {
            typed.set(value.to_string());
        }
    });
    let error = Signal::derive(move || {
        valid(&typed.read()).is_none().then(|| {
            common::whole_number_between(&numbers::whole(min.get()), &numbers::whole(max.get()))
        })
    });
    let on_input = move |text: String| {
        let number = untrack(|| valid(&text));
        typed.set(text);
        if let Some(number) = number {
            on_change.run(number);
        }
    };
    // A numeric keypad has no minus sign.
    let mode = if min.get_untracked() < 0 {
        "text"
    } else {
        "numeric"
    };
    view! { <TextField label value=typed on_input error mode hide_label /> }
}

/// Read-only text with its Copy button: one line, or several if `rows` is given.
#[component]
pub fn CopyField(
    #[prop(into)] label: String,
    #[prop(into)] text: Signal<String>,
    #[prop(into, default = common::copy().into())] button: String,
    #[prop(optional)] rows: Option<u8>,
    #[prop(optional)] primary: bool,
) -> impl IntoView {
    let id = unique_id();
    let attributes = view! {
        <{..} id=id.clone() readonly=true prop:value=move || text.get() on:focus=|event| document::select_text(&event) />
    };
    let control = match rows {
        Some(rows) => {
            view! { <textarea rows=rows.to_string() {..attributes}></textarea> }.into_any()
        }
        None => view! { <input type="text" {..attributes} /> }.into_any(),
    };
    view! {
        <div class="field copy-field" class:tall=rows.is_some()>
            <label for=id>{label}</label>
            {control}
            <CopyButton text label=button primary />
        </div>
    }
}
