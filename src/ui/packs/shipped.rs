//! The packs that come with the site.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Loaded, PackError, edition, read_file};
use crate::loot::pack::Edition;
use crate::ui::browser::assets;

/// Every released built-in pack, newest first. None is ever removed, since receipts name them.
pub const BUILT_IN: [&str; 1] = ["data/packs/inn-1.json"];
/// A published copy's own pack, or `null`.
pub const HOUSE: &str = "data/house-pack.json";

thread_local! {
    static LOADED: RefCell<BTreeMap<&'static str, Option<Arc<Edition>>>> = RefCell::default();
}

pub(super) async fn load(path: &'static str) -> Result<Option<Arc<Edition>>, PackError> {
    if let Some(known) = LOADED.with_borrow(|loaded| loaded.get(path).cloned()) {
        return Ok(known);
    }
    let bytes = assets::load(path).await.map_err(PackError::Fetch)?;
    let pack = match bytes.trim_ascii() {
        b"null" => None,
        bytes => Some(edition(read_file(bytes)?, None)?),
    };
    LOADED.with_borrow_mut(|loaded| loaded.insert(path, pack.clone()));
    Ok(pack)
}

pub async fn built_in() -> Loaded {
    load(BUILT_IN[0]).await?.ok_or(PackError::Missing)
}

pub async fn house() -> Result<Option<Arc<Edition>>, PackError> {
    load(HOUSE).await
}

pub(super) fn is_built_in(edition: &Edition) -> bool {
    let is_it = |pack: &Option<Arc<Edition>>| pack.as_deref() == Some(edition);
    LOADED.with_borrow(|loaded| {
        BUILT_IN
            .iter()
            .filter_map(|path| loaded.get(path))
            .any(is_it)
    })
}
