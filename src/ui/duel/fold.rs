//! A disclosure whose content exists only while it is open, so that edits do not pay for it.

use leptos::html;
use leptos::prelude::*;

#[component]
pub fn Fold(summary: &'static str, children: ChildrenFn) -> impl IntoView {
    let node = NodeRef::<html::Details>::new();
    let open = RwSignal::new(false);
    let toggle = move |_| {
        _ = open.try_set(
            node.try_get_untracked()
                .flatten()
                .is_some_and(|it| it.open()),
        )
    };
    view! {
        // Opening a link reuses this element, so its state must follow the new signal.
        <details node_ref=node prop:open=move || open.get() on:toggle=toggle>
            <summary>{summary}</summary>
            <div class="stack tight">{move || open.get().then(|| untrack(|| children()))}</div>
        </details>
    }
}
