//! The pack that rolls.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Loaded, own, shipped};
use crate::format::loot::library::Choice;
use crate::ui::store::local;

const KEY: &str = "loot.pack.active";

/// A choice, and for an own pack how many changes it has seen.
type Wanted = (Choice, u64);

thread_local! {
    static LATEST: RefCell<Option<(Wanted, Option<Loaded>)>> = RefCell::default();
    static ARRIVED: ArcTrigger = ArcTrigger::new();
}

/// Reactive.
pub fn choice() -> Choice {
    local::read(KEY).unwrap_or_default()
}

pub fn choose(choice: Choice) {
    local::update(KEY, |_| choice);
}

/// The active pack as it is now.
pub async fn current() -> Loaded {
    match untrack(choice) {
        Choice::Own(id) => own::edition(&id).await,
        Choice::BuiltIn => shipped::built_in().await,
        Choice::House => match shipped::house().await? {
            Some(house) => Ok(house),
            None => shipped::built_in().await,
        },
    }
}

/// The active pack, or `None` while it loads. Reactive.
///
/// After an edit the next read checks and hashes the whole pack, so only screens that roll read it.
pub fn active() -> Option<Loaded> {
    ARRIVED.with(|arrived| arrived.track());
    let choice = choice();
    let version = match &choice {
        Choice::Own(id) => own::version(id),
        _ => 0,
    };
    let wanted = (choice, version);
    if let Some((_, loaded)) = LATEST
        .with_borrow(Clone::clone)
        .filter(|(own, _)| *own == wanted)
    {
        return loaded;
    }
    LATEST.set(Some((wanted.clone(), None)));
    spawn_local(async move {
        let loaded = current().await;
        if LATEST.with_borrow(|latest| latest.as_ref().is_some_and(|(own, _)| *own == wanted)) {
            LATEST.set(Some((wanted, Some(loaded))));
            ARRIVED.with(|arrived| arrived.notify());
        }
    });
    None
}

/// Loads the active pack again.
pub fn retry() {
    LATEST.set(None);
    ARRIVED.with(|arrived| arrived.notify());
}
