//! Choosing among a few values.

use leptos::prelude::*;

use super::unique_id;

/// What the typed controls share, so that their markup is compiled once.
struct Choices {
    labels: Signal<Vec<String>>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
}

impl Choices {
    fn of<T>(options: Signal<Vec<(T, String)>>, value: Signal<T>, on_change: Callback<T>) -> Self
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        Self {
            labels: Signal::derive(move || {
                options
                    .read()
                    .iter()
                    .map(|(_, label)| label.clone())
                    .collect()
            }),
            chosen: Signal::derive(move || {
                let value = value.get();
                options
                    .read()
                    .iter()
                    .position(|(option, _)| *option == value)
            }),
            choose: Callback::new(move |index: usize| {
                let option = options.with_untracked(|options| options.get(index).cloned());
                if let Some((option, _)) = option {
                    on_change.run(option);
                }
            }),
        }
    }

    /// The labels are memoised, so that the control that has the focus is not made anew.
    fn each(
        &self,
        item: impl Fn(usize, String, Signal<bool>) -> AnyView + Send + Sync + 'static,
    ) -> AnyView {
        let Self { labels, chosen, .. } = *self;
        let labels = Memo::new(move |_| labels.get());
        let chosen = Memo::new(move |_| chosen.get());
        let is_chosen =
            move |index| Signal::derive(move || labels.with(|_| chosen.get() == Some(index)));
        let items = move || {
            let labels = labels.get().into_iter().enumerate();
            labels
                .map(|(index, label)| item(index, label, is_chosen(index)))
                .collect_view()
        };
        items.into_any()
    }

    fn select(self, label: String, hide_label: bool) -> AnyView {
        let id = unique_id();
        let options = self.each(|index, label, chosen| {
            view! { <option value=index.to_string() prop:selected=move || chosen.get()>{label}</option> }.into_any()
        });
        let change = move |event| {
            if let Ok(index) = event_target_value(&event).parse() {
                self.choose.run(index);
            }
        };
        view! {
            <div class="field">
                <label for=id.clone() class:sr-only=hide_label>{label}</label>
                <select id=id on:change=change>{options}</select>
            </div>
        }
        .into_any()
    }

    fn segmented(self, label: String, hide_label: bool) -> AnyView {
        let (name, choose) = (unique_id(), self.choose);
        let options = self.each(move |index, label, chosen| {
            view! {
                <label>
                    <input type="radio" name=name.clone() prop:checked=move || chosen.get() on:change=move |_| choose.run(index) />
                    <span>{label}</span>
                </label>
            }
            .into_any()
        });
        view! {
            <fieldset class="field">
                <legend class:sr-only=hide_label>{label}</legend>
                <div class="segmented">{options}</div>
            </fieldset>
        }
        .into_any()
    }
}

/// A drop-down of `(value, label)` pairs.
#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
    value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    Choices::of(options, value, on_change).select(label, hide_label)
}

/// Radio buttons drawn as one bar, for two to five short `(value, label)` pairs.
#[component]
pub fn Segmented<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
    value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    Choices::of(options, value, on_change).segmented(label, hide_label)
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=move || checked.get() on:change=move |event| on_change.run(event_target_checked(&event)) />
            {label}
        </label>
    }
}
