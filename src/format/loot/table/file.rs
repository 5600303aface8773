//! A file's bytes, as a workbook or as text in any encoding.

use super::{ItemTable, MAX_BYTES, Options, TableError, read_text, xlsx};
use crate::format::encoding::decode;

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of xls files and of encrypted xlsx files.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";

/// The items in an xlsx or CSV file, whatever its name says.
pub fn read_file(bytes: &[u8], options: &Options) -> Result<ItemTable, TableError> {
    if bytes.len() > MAX_BYTES {
        Err(TableError::TooLarge)
    } else if bytes.starts_with(ZIP) {
        xlsx::read(bytes, options)
    } else if bytes.starts_with(COMPOUND) {
        Err(TableError::OtherWorkbook)
    } else {
        read_text(&decode(bytes), options)
    }
}
