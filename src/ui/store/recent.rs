//! For records that are slow to read: the last one read or written, kept until storage differs.

use std::cell::RefCell;
use std::sync::Arc;

use super::{Place, Saving, health, local, unsaved};
use crate::format::save::{self, Saved};
use crate::ui::browser::storage::{self, Glimpse};

struct Known<T> {
    stored: Glimpse,
    revision: u64,
    value: Arc<T>,
}

pub struct Recent<T>(RefCell<Option<Known<T>>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<T: Saved + Clone> Recent<T> {
    /// The record and its revision, if it is saved, readable, and not behind an unsaved change.
    fn saved(&self, key: &str) -> Option<(Arc<T>, u64)> {
        let stored = storage::glimpse(key).filter(|_| unsaved(Place::Local).get(key).is_none())?;
        let known = self.0.take().filter(|known| known.stored == stored);
        let (value, revision) = match known {
            Some(known) => (known.value, known.revision),
            None => {
                let (value, revision) = health::decode(Place::Local, key, &storage::get(key)?)?;
                (Arc::new(value), revision)
            }
        };
        self.keep(stored, value.clone(), revision);
        Some((value, revision))
    }

    fn keep(&self, stored: Glimpse, value: Arc<T>, revision: u64) {
        self.0.replace(Some(Known {
            stored,
            revision,
            value,
        }));
    }

    /// As [`local::read`].
    pub fn read(&self, key: &str) -> Option<Arc<T>> {
        local::track(key);
        let saved = self.saved(key).map(|(value, _)| value);
        saved.or_else(|| local::read(key).map(Arc::new))
    }

    /// As [`local::try_update`].
    pub fn try_update<E>(
        &self,
        key: &str,
        change: impl FnOnce(Option<T>) -> Result<T, E>,
    ) -> Result<Saving, E> {
        let Some((old, revision)) = self.saved(key) else {
            return local::try_update(key, change);
        };
        // Let go of first, so that the record need not be copied.
        self.0.take();
        let value = change(Some(Arc::unwrap_or_clone(old)))?;
        let revision = revision.wrapping_add(1);
        let saving = local::put(key, &save::encode(&value, revision));
        if let Some(stored) = storage::glimpse(key).filter(|_| saving == Saving::Saved) {
            self.keep(stored, Arc::new(value), revision);
        }
        Ok(saving)
    }
}
