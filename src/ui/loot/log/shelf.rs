//! The whole log, ready to search. It is read a page at a time, newest first, so that a long one
//! never holds up the screen.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use locanda::loot::log::Entry;
use locanda::loot::proof::RollId;
use locanda::ui::loot_log::store;

pub struct Row {
    pub id: RollId,
    pub keywords: String,
    pub entry: Entry,
}

type Rows = Vec<Arc<Row>>;

fn rows(key: &str) -> Rows {
    let row = |entry: &Entry| Row {
        id: entry.id(),
        keywords: entry.keywords(),
        entry: entry.clone(),
    };
    store::page(key)
        .0
        .iter()
        .rev()
        .map(row)
        .map(Arc::new)
        .collect()
}

#[derive(Clone, Copy)]
pub struct Shelf {
    pages: Memo<Vec<Memo<Rows>>>,
    /// How many pages may be read so far.
    reach: RwSignal<usize>,
}

impl Shelf {
    pub fn open() -> Self {
        let keys = Memo::new(|_| store::keys());
        let page = |key: String| Memo::new_with_compare(move |_| rows(&key), |_, _| true);
        let pages = Memo::new(move |_| keys.get().into_iter().rev().map(page).collect());
        let reach = RwSignal::new(1);
        let shelf = Self { pages, reach };
        Effect::new(move || {
            if shelf.is_whole() {
                return;
            }
            let further = move || _ = reach.try_update(|reach| *reach += 1);
            set_timeout(further, Duration::ZERO);
        });
        shelf
    }

    pub fn is_whole(self) -> bool {
        self.reach.get() >= self.pages.read().len()
    }

    /// The wanted rows among those read so far, newest first. Reactive.
    pub fn select(self, wanted: impl Fn(&Row) -> bool) -> Rows {
        let mut rows = Rows::new();
        for page in self.pages.get().into_iter().take(self.reach.get()) {
            rows.extend(page.read().iter().filter(|row| wanted(row)).cloned());
        }
        rows
    }
}
