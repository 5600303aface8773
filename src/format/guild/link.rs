//! The battle link: a guild's present, with as much of its past as fits.

use super::journal::Journal;
use crate::format::Invalid;
use crate::format::link::{self, Kind, Linked};
use crate::guild::Guild;

/// Earlier battles are left out of a URL that would be longer than this.
pub const URL_CHARS: usize = 1_800;
/// The most deeds that a link is read with.
pub const MAX_DEEDS: usize = 10_000;

/// Only the journal travels, so share one of [`Guild::excerpts`], as [`url`] does.
impl Linked for Guild {
    const KIND: Kind = Kind::Battle;
    const VERSION: u8 = 1;
    type Wire = Journal;

    fn to_wire(&self) -> Journal {
        Journal::new(self)
    }

    fn from_wire(journal: Journal) -> Result<Self, Invalid> {
        if journal.deeds() > MAX_DEEDS {
            return Err(Invalid::at("deeds"));
        }
        journal.replay(Vec::new())
    }
}

/// `prefix`, then the longest excerpt that fits in [`URL_CHARS`], or else the shortest.
pub fn url(prefix: &str, guild: &Guild) -> String {
    let mut url = String::new();
    for excerpt in guild.excerpts() {
        url = format!("{prefix}{}", link::encode(&excerpt));
        if url.len() <= URL_CHARS && excerpt.journal().len() <= MAX_DEEDS {
            break;
        }
    }
    url
}
