use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;

/// A Lucide icon from `icondata_lu`.
pub type Glyph = icondata_core::Icon;

/// A decorative icon, sized by the surrounding text.
#[component]
pub fn Icon(icon: Glyph) -> impl IntoView {
    let svg = |shapes| view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=shapes></svg> };
    // Keyed, or every rebuild of the view around it would parse the shapes again.
    keyed(
        [icon.data],
        |shapes| *shapes,
        move |_, shapes| (drop, svg(shapes)),
    )
}
