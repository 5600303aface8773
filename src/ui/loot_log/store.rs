//! The log in localStorage, a page a record. Reads are reactive.

use leptos::prelude::untrack;

use crate::dice::Seed;
use crate::loot::draw::Mode;
use crate::loot::log::{Entry, Page};
use crate::loot::order::Order;
use crate::loot::pack::Edition;
use crate::loot::proof::{Proof, RedoError, RollId};
use crate::ui::browser::clock;
use crate::ui::store::{Saving, local};

const PREFIX: &str = "loot.log.";

/// Seconds since 1970, as entries count time.
pub fn now() -> u64 {
    clock::now() / 1000
}

/// Oldest first, and at least one, so that a reader always follows the page being written.
fn keys() -> Vec<String> {
    let keys = local::keys(PREFIX);
    if keys.is_empty() { vec![key(1)] } else { keys }
}

fn key(number: u64) -> String {
    format!("{PREFIX}{number:06}")
}

fn page(key: &str) -> Vec<Entry> {
    local::read::<Page>(key).unwrap_or_default().0
}

/// Every entry, newest first. A page is read only when it is reached.
pub fn entries() -> impl Iterator<Item = Entry> {
    keys()
        .into_iter()
        .rev()
        .flat_map(|key| page(&key).into_iter().rev())
}

/// Where an entry is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    key: String,
    id: RollId,
}

impl Bookmark {
    /// The newest entry that is wanted.
    pub fn find(wanted: impl Fn(&Entry) -> bool) -> Option<Self> {
        keys().into_iter().rev().find_map(|key| {
            let id = page(&key).iter().rfind(|entry| wanted(entry))?.id();
            Some(Self { key, id })
        })
    }

    pub fn read(&self) -> Option<Entry> {
        page(&self.key)
            .into_iter()
            .rfind(|entry| entry.id() == self.id)
    }

    /// Changes the entry as it is now. `None` if it is gone.
    pub fn amend(&self, change: impl FnOnce(&mut Entry)) -> Option<Saving> {
        let amended = local::try_update(&self.key, |page: Option<Page>| {
            let mut page = page.ok_or(())?;
            change(
                page.0
                    .iter_mut()
                    .rfind(|entry| entry.id() == self.id)
                    .ok_or(())?,
            );
            Ok::<_, ()>(page)
        });
        amended.ok()
    }
}

/// Adds the entry to the last page, or to a new one if that is full or cannot be read.
pub fn append(entry: &Entry) -> Saving {
    let keys = untrack(keys);
    let numbers = keys
        .iter()
        .filter_map(|key| key[PREFIX.len()..].parse::<u32>().ok());
    let mut number = u64::from(numbers.max().unwrap_or(1));
    loop {
        let key = key(number);
        let written = local::try_update(&key, |page: Option<Page>| {
            let fresh = || untrack(|| local::text(&key)).is_none().then(Page::default);
            let mut page = page
                .or_else(fresh)
                .filter(|page| !page.is_full())
                .ok_or(())?;
            page.0.push(entry.clone());
            Ok(page)
        });
        match written {
            Ok(saving) => return saving,
            Err(()) => number += 1,
        }
    }
}

/// Removes every page that can be read.
pub fn clear() {
    let readable = |key: &String| local::read::<Page>(key).is_some();
    untrack(|| {
        keys()
            .into_iter()
            .filter(readable)
            .for_each(|key| local::remove(&key))
    });
}

/// The spoils of a battle, if they have been rolled.
pub fn spoils(battle: &str) -> Option<Bookmark> {
    Bookmark::find(|entry| entry.battle.as_deref() == Some(battle))
}

/// Rolls a battle's spoils once: the same seed finds its entry again, and another replaces it.
pub fn record_spoils(
    edition: &Edition,
    source: &str,
    seed: Seed,
    battle: &str,
    party: Vec<String>,
) -> Result<(Entry, Saving), RedoError> {
    let earlier = untrack(|| spoils(battle));
    let kept = untrack(|| earlier.as_ref()?.read()).filter(|entry| entry.proof.seed() == seed);
    if let Some(entry) = kept {
        return Ok((entry, Saving::Saved));
    }
    let proof = Proof::unsealed(edition, Order::single(source, Mode::New), seed);
    let entry = Entry {
        battle: Some(battle.to_owned()),
        party,
        ..Entry::roll(edition, proof, now())?
    };
    let replaced = earlier.and_then(|earlier| earlier.amend(|old| *old = entry.clone()));
    let saving = replaced.unwrap_or_else(|| append(&entry));
    Ok((entry, saving))
}
