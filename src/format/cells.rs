//! CSV for spreadsheets, in which a user's text never becomes a formula.

use std::borrow::Cow;

const GUARD: char = '\'';

/// Guards already present are looked past, which keeps [`guard`] reversible.
fn reads_as_formula(text: &str) -> bool {
    let text = text.trim_start_matches(GUARD);
    text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// The text, with an apostrophe in front if a spreadsheet would run it.
pub fn guard(text: &str) -> Cow<'_, str> {
    if reads_as_formula(text) {
        Cow::Owned(format!("{GUARD}{text}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// The text that [`guard`] was given.
pub fn unguard(cell: &str) -> &str {
    match cell.strip_prefix(GUARD) {
        Some(text) if reads_as_formula(text) => text,
        _ => cell,
    }
}

/// The rows as comma-separated text, every cell guarded.
pub fn to_csv<Row, Cell>(rows: impl IntoIterator<Item = Row>) -> String
where
    Row: IntoIterator<Item = Cell>,
    Cell: AsRef<str>,
{
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        let cells = row
            .into_iter()
            .map(|cell| guard(cell.as_ref()).into_owned());
        writer.write_record(cells).expect("memory takes any record");
    }
    let bytes = writer.into_inner().expect("memory always flushes");
    String::from_utf8(bytes).expect("only text was written")
}
