//! The backup file: every stored record, verbatim, under one checksum.
//!
//! Records keep their own versions, so a backup never needs to understand them,
//! and even a damaged one is carried whole.

use serde::{Deserialize, Serialize};

use crate::dice::digest;

pub const VERSION: u32 = 1;
pub const MAX_MEGABYTES: u32 = 200;
const MAX_RECORDS: usize = 100_000;
const KIND: &str = "locanda-backup";

/// The prefix of saves set aside: `kept.<milliseconds>.<original key>`.
pub const KEPT: &str = "kept.";

/// Where the browser keeps a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// localStorage.
    Local,
    /// IndexedDB.
    Bulk,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub place: Place,
    pub key: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// Milliseconds since 1970.
    pub made: u64,
    pub records: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("the file is not a Locanda backup")]
    NotABackup,
    #[error("the backup has format version {0}, from a newer release")]
    Newer(u32),
    #[error("the backup is cut short or altered")]
    Damaged,
    #[error("the backup holds over {MAX_RECORDS} records")]
    TooManyRecords,
}

#[derive(Deserialize)]
struct Head {
    version: u32,
    kind: String,
}

#[derive(Serialize, Deserialize)]
struct Wire {
    version: u32,
    kind: String,
    made: u64,
    checksum: String,
    records: Vec<Record>,
}

impl Backup {
    fn checksum(&self) -> String {
        let made = self.made.to_le_bytes();
        let records = self.records.iter().flat_map(|record| {
            let place: &[u8] = match record.place {
                Place::Local => b"local",
                Place::Bulk => b"bulk",
            };
            [place, record.key.as_bytes(), record.text.as_bytes()]
        });
        let parts: Vec<&[u8]> = [KIND.as_bytes(), &made]
            .into_iter()
            .chain(records)
            .collect();
        hex::encode(digest(&parts))
    }

    pub fn write(self) -> String {
        let wire = Wire {
            version: VERSION,
            kind: KIND.to_owned(),
            made: self.made,
            checksum: self.checksum(),
            records: self.records,
        };
        serde_json::to_string_pretty(&wire).expect("a backup always serialises")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        // Notepad adds a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let head: Head = serde_json::from_slice(bytes).map_err(|_| {
            let mut opening = bytes.windows(KIND.len()).take(100);
            if opening.any(|window| window == KIND.as_bytes()) {
                BackupError::Damaged
            } else {
                BackupError::NotABackup
            }
        })?;
        if head.kind != KIND {
            return Err(BackupError::NotABackup);
        }
        if head.version > VERSION {
            return Err(BackupError::Newer(head.version));
        }
        let wire: Wire = serde_json::from_slice(bytes).or(Err(BackupError::Damaged))?;
        if wire.records.len() > MAX_RECORDS {
            return Err(BackupError::TooManyRecords);
        }
        let backup = Self {
            made: wire.made,
            records: wire.records,
        };
        (backup.checksum() == wire.checksum)
            .then_some(backup)
            .ok_or(BackupError::Damaged)
    }
}
