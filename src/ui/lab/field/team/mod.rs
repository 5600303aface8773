//! A team of three: its threats, its coverage, and a better member for each place.

mod report;
mod roster;
mod types;

use leptos::prelude::*;

use self::roster::Roster;
use super::meeting::Meeting;
use super::run::Run;
use super::{Standings, play, settings, text};
use crate::frame::{Controls, Lab};
use crate::groups::{GroupPicker, picked};

pub fn page() -> AnyView {
    let (lab, settings, play) = (Lab::get(), settings(), play::chosen("team"));
    let roster = Roster::new(lab);
    let value = Signal::derive(move || settings.with(|it| it.reserves.clone()));
    let on_change = Callback::new(move |pick| _ = settings.update(|it| it.reserves = pick));
    let (reserves, field) = (picked(move || value.get()), picked(move || lab.pick()));
    let run = Run::new("team", move || {
        Meeting::new(
            lab,
            play.get(),
            &roster.builds()?,
            reserves.get()?,
            field.get()?,
        )
    });
    view! {
        {roster.cards()}
        <Controls cups=true shields=true>
            <GroupPicker label=text::opponents() />
            <GroupPicker label=text::reserves() value on_change />
            {play::toggle(play)}
        </Controls>
        {Standings::get().progress()}
        {run.show(move |met| met.checked(|| report::show(&met, roster)))}
    }
    .into_any()
}
