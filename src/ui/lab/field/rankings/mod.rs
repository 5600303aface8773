//! The ranking of a league, a cup or a search, overall and by role.

mod detail;
mod list;

use leptos::prelude::*;
use locanda::duel::bout::Play;
use locanda::duel::field::ranking::FINALISTS;
use locanda::duel::field::role::Role;
use locanda::format::duel::field_settings::MAX_FILTER;
use locanda::ui::widgets::{Notice, Select, TextField};

use super::run::Run;
use super::standings::Format;
use super::{Standings, play, settings, text};
use crate::frame::{Controls, Lab};

pub fn page() -> AnyView {
    let (lab, standings, settings) = (Lab::get(), Standings::get(), settings());
    let play = play::chosen("rankings");
    let filter = Memo::new(move |_| settings.with(|it| it.filter.clone()));
    let role = Memo::new(move |_| settings.with(|it| it.role));
    let narrowed = Run::new("narrowed", move || {
        let filter = Some(filter.get()).filter(|filter| !filter.is_empty())?;
        Some(Format {
            filter,
            ..Format::of(lab)
        })
    });
    let standard = move || match filter.read().is_empty() {
        true => standings.ranking(),
        false => narrowed.get(),
    };
    let finals = Run::new("finals", move || {
        let first = (play.get() == Play::Best).then(standard)??;
        let mut format = first.work.clone();
        format.arena.play = Play::Best;
        format.finalists = Some(first.output.top(FINALISTS));
        Some(format)
    });
    // The standard ranking stays on show while its best are solved.
    let shown = Memo::new_with_compare(
        move |_| finals.get().or_else(standard),
        |old, new| {
            old.and_then(Option::as_ref).map(std::sync::Arc::as_ptr)
                != new.and_then(Option::as_ref).map(std::sync::Arc::as_ptr)
        },
    );
    let body = move || {
        shown.get().map(|done| match done.output.0.is_empty() {
            true => view! { <Notice>{text::no_entrants()}</Notice> }.into_any(),
            false => untrack(|| list::show(lab, done, role)),
        })
    };
    let roles = [None].into_iter().chain(Role::ALL.map(Some));
    let roles = text::options(roles.map(|role| (role, text::role(role))));
    view! {
        <Controls cups=true>
            <Select label=text::ranked_as() options=roles value=role.into() on_change=move |role| _ = settings.update(|it| it.role = role) />
            <TextField
                label=text::filter()
                value=filter
                placeholder=text::filter_example()
                max_length=MAX_FILTER
                mode="search"
                on_change=move |typed: String| _ = settings.update(|it| it.filter = typed.trim().to_owned())
            />
            {play::toggle(play)}
        </Controls>
        {standings.progress()}
        {narrowed.control.show(text::ranking_filter())}
        {finals.control.show(text::ranking_finalists())}
        {body}
    }
    .into_any()
}
