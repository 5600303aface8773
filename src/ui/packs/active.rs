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

/// The active pack, or `None` while a newly chosen one loads. A pack on show stays until its next
/// revision is ready, so that a save which changes nothing leaves the screen alone.
///
/// After an edit the next read checks and hashes the whole pack, so only screens that roll read it.
pub fn active() -> Memo<Option<Loaded>> {
    let shown = StoredValue::new(None);
    Memo::new(move |last: Option<&Option<Loaded>>| {
        let choice = choice();
        let same = shown.write_value().replace(choice.clone()).as_ref() == Some(&choice);
        latest(choice).or_else(|| last?.clone().filter(|last| same && last.is_ok()))
    })
}

/// The chosen pack's latest revision, or `None` while it loads. Reactive.
fn latest(choice: Choice) -> Option<Loaded> {
    ARRIVED.with(|arrived| arrived.track());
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
