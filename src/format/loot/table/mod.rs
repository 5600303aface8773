//! Items as a spreadsheet's rows: CSV, pasted cells and xlsx in, CSV and xlsx out.
//!
//! A source becomes a grid of cells, then an [`ItemTable`], which [`Import`] lays over a pack.

mod classes;
mod delimited;
mod error;
mod export;
#[cfg(feature = "sheets")]
mod file;
mod grid;
mod header;
mod import;
mod number;
mod rows;
mod tags;
#[cfg(feature = "sheets")]
mod xlsx;

use serde::{Deserialize, Serialize};

use crate::fold::fold_loosely;
use crate::loot::pack::{Draft, Item};
pub use classes::{ClassChoices, standard_classes};
pub use error::{NumberError, RowError, RowProblem, TableError};
pub use export::Sheet;
#[cfg(feature = "sheets")]
pub use file::read_file;
pub use header::Field;
pub use import::{Import, Mode};
pub use number::Notation;
pub use tags::{join_tags, split_tags};
#[cfg(feature = "sheets")]
pub use xlsx::write_xlsx;

pub const MAX_BYTES: usize = 20 << 20;
pub const MAX_ROWS: usize = 100_000;
pub const MAX_COLUMNS: usize = 256;
pub const MAX_HEADER_LENGTH: usize = 80;
/// How far down a header is looked for.
const TITLE_ROWS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Names of the currency, which may follow a value.
    pub units: Vec<String>,
    /// The workbook's sheet to read, if not the first with a header.
    pub sheet: Option<String>,
    /// Keeps the rarity column as an attribute, for a table that has words in it.
    pub rarity_as_attribute: bool,
}

impl Options {
    pub fn for_pack(draft: &Draft) -> Self {
        Self {
            units: vec![draft.currency.en.clone(), draft.currency.it.clone()],
            ..Self::default()
        }
    }
}

/// A table's items, in its own words: ids may be empty, and classes, tags and attributes are
/// not yet matched with a pack's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemTable {
    pub items: Vec<Item>,
    /// The row of each item.
    pub rows: Vec<u32>,
    pub problems: Vec<RowProblem>,
    /// The known columns that it has.
    pub fields: Vec<Field>,
    /// The headers of its other columns.
    pub attributes: Vec<String>,
    /// Whether it has columns for both languages.
    pub bilingual: bool,
    /// The workbook's sheet that was read.
    pub sheet: Option<String>,
    /// Every sheet of the workbook that has a header.
    pub sheets: Vec<String>,
}

/// What two spellings of one word share, whatever their case, accents, width, spacing or full stop.
fn key(word: &str) -> String {
    let word = fold_loosely(word).replace('’', "'");
    let words: Vec<&str> = word.trim_end_matches('.').split_whitespace().collect();
    words.join(" ")
}

/// The items in CSV text or in cells copied from a spreadsheet.
pub fn read_text(text: &str, options: &Options) -> Result<ItemTable, TableError> {
    if text.len() > MAX_BYTES {
        return Err(TableError::TooLarge);
    }
    rows::read(delimited::grid(text)?, options)
}
