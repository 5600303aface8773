//! Guilds in the browser's storage, one record each.

use std::cell::RefCell;

use leptos::prelude::untrack;
use locanda::format::guild::shelf::Shelf;
use locanda::guild::{Guild, GuildId, Refusal};
use locanda::ui::store::{Stored, local};

use crate::spoils;

const PREFIX: &str = "guild.hall.";

fn key(id: GuildId) -> String {
    format!("{PREFIX}{}", hex::encode(id))
}

pub fn shelf() -> Stored<Shelf> {
    Stored::open("guild.shelf")
}

thread_local! {
    /// The last record read or written, with its text: reading one replays all of its battles.
    static LAST: RefCell<Option<(String, Guild)>> = RefCell::default();
}

/// Reactive, like every read here.
pub fn read(id: GuildId) -> Option<Guild> {
    let text = local::text(&key(id))?;
    if LAST.with_borrow(|last| last.as_ref().is_none_or(|(known, _)| *known != text)) {
        LAST.set(Some((text, local::read(&key(id))?)));
    }
    let guild = LAST.with_borrow(|last| last.as_ref().map(|(_, guild)| guild.clone()));
    guild.filter(|guild| guild.id() == id)
}

/// Every guild that can be read.
pub fn all() -> impl Iterator<Item = Guild> {
    local::keys(PREFIX)
        .into_iter()
        .filter_map(|key| local::read(&key))
}

/// The guild last opened or, if that is gone, any other.
pub fn to_show(open: Option<GuildId>) -> Option<GuildId> {
    open.and_then(read)
        .or_else(|| all().next())
        .map(|guild| guild.id())
}

/// Changes the latest copy of a guild, and keeps the loot log in step with its victories.
pub fn change(
    id: GuildId,
    change: impl FnOnce(Option<Guild>) -> Result<Guild, Refusal>,
) -> Result<(), Refusal> {
    let mut versions = None;
    local::try_update(&key(id), |old: Option<Guild>| {
        let before = old.as_ref().map(spoils::Victories::of).unwrap_or_default();
        let new = change(old)?;
        versions = Some((before, new.clone()));
        Ok(new)
    })?;
    if let Some((before, guild)) = versions {
        let after = spoils::Victories::of(&guild);
        LAST.set(untrack(|| local::text(&key(id))).map(|text| (text, guild)));
        spoils::follow(&before, &after);
    }
    Ok(())
}

pub fn remove(id: GuildId) {
    local::remove(&key(id));
}
