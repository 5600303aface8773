//! Guilds in the browser's storage, one record each.

use std::sync::Arc;

use locanda::format::guild::shelf::Shelf;
use locanda::guild::{Guild, GuildId, Refusal};
use locanda::ui::store::{Recent, Stored, local};

use crate::spoils;

const PREFIX: &str = "guild.hall.";

fn key(id: GuildId) -> String {
    format!("{PREFIX}{}", hex::encode(id))
}

pub fn shelf() -> Stored<Shelf> {
    Stored::open("guild.shelf")
}

thread_local! {
    /// Reading a guild replays all of its battles.
    static RECENT: Recent<Guild> = Recent::default();
}

/// Reactive, like every read here.
pub fn read(id: GuildId) -> Option<Guild> {
    let guild = RECENT.with(|recent| recent.read(&key(id)))?;
    (guild.id() == id).then(|| Guild::clone(&guild))
}

/// Every guild that can be read.
pub fn all() -> impl Iterator<Item = Guild> {
    let read = |key: String| RECENT.with(|recent| recent.read(&key));
    let keys = local::keys(PREFIX).into_iter();
    keys.filter_map(read).map(Arc::unwrap_or_clone)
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
    let change = |old: Option<Guild>| {
        let before = old.as_ref().map(spoils::Victories::of).unwrap_or_default();
        let new = change(old)?;
        versions = Some((before, spoils::Victories::of(&new)));
        Ok(new)
    };
    RECENT.with(|recent| recent.try_update(&key(id), change))?;
    if let Some((before, after)) = versions {
        spoils::follow(&before, &after);
    }
    Ok(())
}

pub fn remove(id: GuildId) {
    local::remove(&key(id));
}
