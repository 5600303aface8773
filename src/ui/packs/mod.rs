//! The library of loot packs: the built-in one, a published copy's, a master's own, and the
//! revisions that seals and receipts name.

mod active;
pub mod kept;
pub mod own;
mod picker;
pub mod shipped;
pub mod text;

use std::sync::Arc;

pub use active::{active, choice, choose, current, retry};
pub use kept::{add_file, keep};
pub use picker::{PackNotice, PackPicker};

use super::browser::assets::FetchError;
use super::browser::files;
use super::text::pick;
use crate::format::loot::pack_file::{self, FileError};
use crate::loot::edit::Ids;
use crate::loot::pack::{Draft, Edition, Fingerprint, Text, Tongue};

/// The limit to give a `FileButton` that takes a pack file.
pub const MAX_MEGABYTES: u32 = (pack_file::MAX_BYTES >> 20) as u32;

/// [`text::error`] words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackError {
    Fetch(FetchError),
    File(FileError),
    /// The pack cannot be rolled. `own` is its id, if the editor can open it.
    Problems {
        own: Option<String>,
        count: usize,
    },
    /// Its saved content is gone or unreadable.
    Missing,
    NotSaved,
}

pub type Loaded = Result<Arc<Edition>, PackError>;

/// The side of a pack's texts that the page shows.
pub fn tongue() -> Tongue {
    pick(Tongue::En, Tongue::It)
}

/// A pack's text in the page's language.
pub fn words(text: &Text) -> String {
    text.get(tongue()).to_owned()
}

/// The pack with that fingerprint, if this browser has it anywhere.
pub async fn find(fingerprint: Fingerprint) -> Option<Arc<Edition>> {
    let wanted = |edition: &Arc<Edition>| edition.fingerprint == fingerprint;
    if let Some(kept) = kept::read(fingerprint).await {
        return Some(kept);
    }
    for path in shipped::BUILT_IN.into_iter().chain([shipped::HOUSE]) {
        if let Some(shipped) = shipped::load(path).await.ok().flatten().filter(wanted) {
            return Some(shipped);
        }
    }
    for id in own::ids().await {
        if let Some(own) = own::edition(&id).await.ok().filter(wanted) {
            return Some(own);
        }
    }
    None
}

/// The draft in a pack file, which may still have problems.
pub fn read_file(bytes: &[u8]) -> Result<Draft, PackError> {
    let text = str::from_utf8(bytes).map_err(|error| FileError::Malformed(error.to_string()));
    text.and_then(pack_file::read).map_err(PackError::File)
}

fn edition(draft: Draft, own: Option<String>) -> Loaded {
    (pack_file::edition(draft).map(Arc::new)).map_err(|problems| PackError::Problems {
        own,
        count: problems.len(),
    })
}

/// The pack's name, fit for a file's.
pub fn file_stem(draft: &Draft) -> String {
    Ids::besides([]).fresh(draft.name.get(tongue()))
}

/// Saves the file of that very revision, named after the pack and its fingerprint.
pub fn download(edition: &Edition) {
    let name = format!(
        "{}-{}.json",
        file_stem(edition),
        edition.fingerprint.short()
    );
    files::download(&name, pack_file::write(edition).as_bytes());
}
