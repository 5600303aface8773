//! For records that are slow to read: the last one read or written, kept with its text.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::prelude::untrack;

use super::{Saving, local};
use crate::format::save::Saved;

pub struct Recent<T>(RefCell<Option<(String, Arc<T>)>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<T: Saved + Clone> Recent<T> {
    /// As [`local::read`].
    pub fn read(&self, key: &str) -> Option<Arc<T>> {
        let text = local::text(key)?;
        if let Some((_, value)) = self.0.borrow().as_ref().filter(|(known, _)| *known == text) {
            return Some(value.clone());
        }
        let value = Arc::new(local::read::<T>(key)?);
        self.0.replace(Some((text, value.clone())));
        Some(value)
    }

    /// As [`local::try_update`].
    pub fn try_update<E>(
        &self,
        key: &str,
        change: impl FnOnce(Option<T>) -> Result<T, E>,
    ) -> Result<Saving, E> {
        let known = self.0.take();
        let known = known.map(|(text, value)| (text, Arc::unwrap_or_clone(value)));
        let mut written = None;
        let saving = local::try_update_known(key, known, |old| {
            change(old).inspect(|new| written = Some(Arc::new(new.clone())))
        })?;
        self.0.replace(untrack(|| local::text(key)).zip(written));
        Ok(saving)
    }
}
