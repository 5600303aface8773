//! Why a table, or one of its rows, cannot be read.

use serde::{Deserialize, Serialize};

use super::header::Field;
use super::{MAX_BYTES, MAX_COLUMNS, MAX_HEADER_LENGTH, MAX_ROWS};

/// A fault of the whole file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum TableError {
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the table has more than {MAX_ROWS} rows")]
    TooManyRows,
    #[error("the table has more than {MAX_COLUMNS} columns")]
    TooManyColumns,
    #[error("the file holds too much text once unpacked")]
    TooMuchText,
    #[error("the file is empty")]
    Empty,
    #[error("the table has a header but no items")]
    NoItems,
    #[error("no header row with name, class and value (or nome, classe and valore) was found")]
    NoHeader,
    #[error("the header in row {row} lacks a column for: {}", names(.missing))]
    MissingColumns { row: u32, missing: Vec<Field> },
    #[error("the header has the column \"{0}\" twice; rename or remove one")]
    RepeatedColumn(String),
    #[error("the header of column {0} is longer than {MAX_HEADER_LENGTH} characters")]
    LongHeader(u32),
    #[error("this is not a text table; save it as xlsx or as CSV UTF-8")]
    NotText,
    #[error("this is an xls, ods or password-protected workbook; save it as plain xlsx or CSV")]
    OtherWorkbook,
    #[error("the workbook is damaged: {0}")]
    Damaged(String),
    #[error("the workbook has no sheet named \"{0}\"")]
    NoSuchSheet(String),
}

fn names(fields: &[Field]) -> String {
    let names: Vec<&str> = fields.iter().map(|field| field.name()).collect();
    names.join(", ")
}

/// Why a cell is no whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum NumberError {
    #[error("is not a number")]
    NotANumber,
    #[error("is not a whole number")]
    Fraction,
    #[error("is negative")]
    Negative,
    #[error("is ambiguous: the comma may mark thousands or decimals; write it without one")]
    Ambiguous,
    #[error("is outside {least} to {most}")]
    OutOfRange { least: u32, most: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RowError {
    #[error("the {} is missing", .0.name())]
    Missing(Field),
    #[error("the {} \"{cell}\" {cause}", .field.name())]
    Number {
        field: Field,
        cell: String,
        cause: NumberError,
    },
    #[error("the id \"{id}\" is already used in row {first}")]
    RepeatedId { id: String, first: u32 },
    #[error("it has more cells than the header; put quotes round text that holds the separator")]
    ExtraCells,
    #[error("a quote is opened and not closed")]
    OpenQuote,
    #[error("a cell holds the spreadsheet error {0}")]
    Formula(String),
}

/// A row that is left out, numbered as a spreadsheet shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("row {row}: {error}")]
pub struct RowProblem {
    pub row: u32,
    pub error: RowError,
}
