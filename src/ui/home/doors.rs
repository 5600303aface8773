//! The first screen: a door for each tool.

use leptos::prelude::*;
use locanda::ui::route::Section;
use locanda::ui::shell::{section_icon, section_name};
use locanda::ui::widgets::{Icon, Notice, Tone};

use crate::text;

fn door(section: Section, line: &'static str, way_in: &'static str) -> impl IntoView {
    view! {
        <section class="door" data-tool=section.slug()>
            <span class="door-sign"><Icon icon=section_icon(section) /></span>
            <h2>{section_name(section)}</h2>
            <p>{line}</p>
            <a class="button primary" href=section.href("")>{way_in}</a>
        </section>
    }
}

/// `lost` is for an address that leads nowhere.
#[component]
pub fn Doors(lost: bool) -> impl IntoView {
    view! {
        {lost.then(|| view! { <Notice tone=Tone::Warning>{text::no_such_page()}</Notice> })}
        <div class="hero">
            <h1>{text::welcome()}</h1>
            <p>{text::tagline()}</p>
        </div>
        <div class="doors">
            {door(Section::Guild, text::guild_line(), text::guild_way_in())}
            {door(Section::Loot, text::loot_line(), text::loot_way_in())}
            {door(Section::Duel, text::duel_line(), text::duel_way_in())}
        </div>
    }
}
