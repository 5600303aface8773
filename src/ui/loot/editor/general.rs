//! The pack's name and currency, and the tables of the old mode.

use leptos::prelude::*;
use locanda::loot::pack::{OldTable, Section};

use super::form::{self, Field};
use super::session::Session;
use super::{entries, text};

pub fn view(session: Session) -> AnyView {
    let mut name = Field::of_frame(session, (Section::Pack, None), |draft| {
        Some(&mut draft.name)
    });
    let mut currency = Field::of_frame(session, (Section::Pack, None), |draft| {
        Some(&mut draft.currency)
    });
    (name.spot.key, currency.spot.key) = ("name", "currency");
    let table = |(at, table): (usize, OldTable)| {
        let filter = Field::of_frame(session, (Section::OldTables, Some(at)), move |draft| {
            Some(match table {
                OldTable::Everything => &mut draft.old_tables.everything,
                OldTable::NoRares => &mut draft.old_tables.no_rares,
                OldTable::Special => &mut draft.old_tables.special,
            })
        });
        form::folded(text::old_table_name(table), vec![form::filter(filter)])
    };
    let tables = OldTable::ALL.into_iter().enumerate().map(table);
    let identity = vec![
        form::words(text::pack_name(), name, false),
        form::words(text::currency(), currency, false),
        entries::bilingual_switch(session),
    ];
    view! {
        <div class="columns">
            {form::card(text::general(), identity)}
            {form::card(text::old_tables(), [form::hint(text::about_old_tables())].into_iter().chain(tables).collect())}
        </div>
    }
    .into_any()
}
