//! A file's bytes, as a workbook or as text in any encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{ItemTable, MAX_BYTES, Options, TableError, read_text, xlsx};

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
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let (text, ..) = (detector.guess(Some(b"it"), Utf8Detection::Allow)).decode(bytes);
        read_text(&text, options)
    }
}
