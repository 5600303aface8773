//! The log in localStorage, a page a record. Reads are reactive.

use std::sync::Arc;

use leptos::prelude::untrack;

use crate::dice::Seed;
use crate::format::save;
use crate::loot::draw::Mode;
use crate::loot::log::{Entry, Page};
use crate::loot::order::Order;
use crate::loot::pack::Edition;
use crate::loot::proof::{Proof, RedoError, RollId};
use crate::ui::browser::{clock, storage};
use crate::ui::store::{Recent, Saving, health, local};

const PREFIX: &str = "loot.log.";

/// Seconds since 1970, as entries count time.
pub fn now() -> u64 {
    clock::now() / 1000
}

/// The pages' keys, oldest first. There is at least one, so that a reader always follows the
/// page being written.
pub fn keys() -> Vec<String> {
    let keys = local::keys(PREFIX);
    if keys.is_empty() { vec![key(1)] } else { keys }
}

fn key(number: u64) -> String {
    format!("{PREFIX}{number:06}")
}

thread_local! {
    /// One roll has many readers.
    static RECENT: Recent<Page> = Recent::default();
}

/// Empty if it is missing or unreadable.
pub fn page(key: &str) -> Arc<Page> {
    RECENT.with(|recent| recent.read(key)).unwrap_or_default()
}

fn change_page(
    key: &str,
    change: impl FnOnce(Option<Page>) -> Result<Page, ()>,
) -> Result<Saving, ()> {
    RECENT.with(|recent| recent.try_update(key, change))
}

/// Where an entry is kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bookmark {
    key: String,
    id: RollId,
}

impl Bookmark {
    /// The newest entry that is wanted.
    pub fn find(wanted: impl Fn(&Entry) -> bool) -> Option<Self> {
        keys().into_iter().rev().find_map(|key| {
            let id = page(&key).0.iter().rfind(|entry| wanted(entry))?.id();
            Some(Self { key, id })
        })
    }

    fn entry_in<'a>(&self, page: &'a Page) -> Option<&'a Entry> {
        page.0.iter().rfind(|entry| entry.id() == self.id)
    }

    pub fn read(&self) -> Option<Entry> {
        self.entry_in(&page(&self.key)).cloned()
    }

    /// False while the entry is only in this tab's memory.
    pub fn is_saved(&self) -> bool {
        let on_disk = || {
            let page = storage::get(&self.key).and_then(|text| save::decode(&text).ok());
            page.is_some_and(|(page, _)| self.entry_in(&page).is_some())
        };
        !health::refused().contains(&self.key) || on_disk()
    }

    /// Changes the entry as it is now. `None` if it is gone.
    pub fn amend(&self, change: impl FnOnce(&mut Entry)) -> Option<Saving> {
        let amended = change_page(&self.key, |page: Option<Page>| {
            let mut page = page.ok_or(())?;
            change(
                page.0
                    .iter_mut()
                    .rfind(|entry| entry.id() == self.id)
                    .ok_or(())?,
            );
            Ok(page)
        });
        amended.ok()
    }
}

/// Adds the entry to the last page, or to a new one if that is full or cannot be read.
pub fn append(entry: &Entry) -> (Bookmark, Saving) {
    let keys = untrack(keys);
    let numbers = keys
        .iter()
        .filter_map(|key| key[PREFIX.len()..].parse::<u32>().ok());
    let mut number = u64::from(numbers.max().unwrap_or(1));
    loop {
        let key = key(number);
        let written = change_page(&key, |page: Option<Page>| {
            let fresh = || untrack(|| local::text(&key)).is_none().then(Page::default);
            let mut page = page
                .or_else(fresh)
                .filter(|page| !page.is_full())
                .ok_or(())?;
            page.0.push(entry.clone());
            Ok(page)
        });
        match written {
            Ok(saving) => {
                return (
                    Bookmark {
                        key,
                        id: entry.id(),
                    },
                    saving,
                );
            }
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

/// Rolls a battle's spoils once: a second call finds the first one's entry.
pub fn record_spoils(
    edition: &Edition,
    source: &str,
    seed: Seed,
    battle: &str,
    party: Vec<String>,
) -> Result<(Entry, Saving), RedoError> {
    if let Some(entry) = untrack(|| spoils(battle)?.read()) {
        return Ok((entry, Saving::Saved));
    }
    let proof = Proof::unsealed(edition, Order::single(source, Mode::New), seed);
    let entry = Entry {
        battle: Some(battle.to_owned()),
        party,
        ..Entry::roll(edition, proof, now())?
    };
    let (_, saving) = append(&entry);
    Ok((entry, saving))
}
