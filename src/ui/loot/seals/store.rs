//! A master's seals and a player's replies, a record each. Reads are reactive.

use std::cmp::Reverse;

use leptos::prelude::untrack;
use locanda::format::save::Saved;
use locanda::loot::seal::{Fate, Held, Reply, Seal};
use locanda::ui::store::{bulk, health, local};

const HELD: &str = "loot.seal.held.";
const REPLY: &str = "loot.seal.reply.";
const FATE: &str = "loot.seal.fate.";

/// The seal's code as keys and routes spell it.
pub fn id(seal: &Seal) -> String {
    hex::encode(seal.code().0)
}

pub fn held_key(id: &str) -> String {
    format!("{HELD}{id}")
}

pub fn reply_key(seal: &Seal) -> String {
    format!("{REPLY}{}", id(seal))
}

fn newest_first<T: Saved>(prefix: &str, at: fn(&T) -> u64) -> Vec<T> {
    let keys = local::keys(prefix);
    let mut records: Vec<T> = keys.iter().filter_map(|key| local::read(key)).collect();
    records.sort_by_key(|record| Reverse(at(record)));
    records
}

pub fn seals() -> Vec<Held> {
    newest_first(HELD, |held| held.at)
}

pub fn replies() -> Vec<Reply> {
    newest_first(REPLY, |reply| reply.at)
}

pub fn held(id: &str) -> Option<Held> {
    local::read(&held_key(id))
}

pub fn reply(seal: &Seal) -> Option<Reply> {
    local::read(&reply_key(seal))
}

/// Whether the seal's secret would go with this tab.
pub fn is_unsaved(id: &str) -> bool {
    health::refused().contains(&held_key(id))
}

pub fn hold(held: Held) {
    local::update(&held_key(&id(&held.seal())), |_| held);
}

pub fn remember(reply: Reply) {
    local::update(&reply_key(&reply.seal), |_| reply);
}

/// Ends the seal. Of all the tabs that try, one runs `first` and gets `true`; the others adopt its fate.
///
/// The database decides, since two tabs may each miss the other's write to localStorage.
pub async fn settle(seal: &Held, fate: Fate, first: impl FnOnce()) -> bool {
    let id = id(&seal.seal());
    let waiting = || untrack(|| held(&id)).is_some_and(|held| held.fate.is_none());
    if !waiting() {
        return false;
    }
    let key = format!("{FATE}{id}");
    let earlier = match bulk::write(&key, &fate, 0).await {
        Ok(_) => None,
        Err(bulk::Stale) => bulk::read::<Fate>(&key).await.map(|(fate, _)| fate),
    };
    let won = earlier.is_none() && waiting();
    if won {
        first();
    }
    local::update(&held_key(&id), |held: Option<Held>| {
        let mut held = held.unwrap_or_else(|| seal.clone());
        held.settle(earlier.unwrap_or(fate));
        held
    });
    won
}
