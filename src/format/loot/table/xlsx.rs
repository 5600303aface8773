//! Excel workbooks.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use rust_xlsxwriter::{Format, Workbook};
use zip::ZipArchive;

use super::export::Sheet;
use super::grid::Grid;
use super::header;
use super::{ItemTable, MAX_ROWS, Options, RowError, TITLE_ROWS, TableError, rows};
use crate::format::cells::guard;

/// Several times what 100,000 full rows take.
const MAX_UNPACKED: u64 = 200 << 20;
const MAX_SHEETS: usize = 64;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

fn damaged(error: impl Display) -> TableError {
    TableError::Damaged(error.to_string())
}

/// Reads the chosen sheet, or else the first visible one that has a header.
pub fn read(bytes: &[u8], options: &Options) -> Result<ItemTable, TableError> {
    check_archive(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible: Vec<String> = (book.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .take(MAX_SHEETS)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut sheets = visible.clone();
    sheets.retain(|name| {
        grid(&mut book, name, TITLE_ROWS as u32).is_ok_and(|top| header::find(&top.lines).is_ok())
    });
    let sheet = (options.sheet.as_ref())
        .or(sheets.first())
        .or(visible.first())
        .ok_or(TableError::Empty)?
        .clone();
    let table = rows::read(grid(&mut book, &sheet, u32::MAX)?, options)?;
    Ok(ItemTable {
        sheet: Some(sheet),
        sheets,
        ..table
    })
}

/// Trusts the stated sizes, since the zip reader stops a part that outgrows its own.
fn check_archive(bytes: &[u8]) -> Result<(), TableError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("content.xml").is_some() {
        return Err(TableError::OtherWorkbook);
    }
    let mut unpacked = 0_u64;
    for index in 0..archive.len() {
        unpacked = unpacked.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size());
    }
    if unpacked > MAX_UNPACKED {
        return Err(TableError::TooMuchText);
    }
    Ok(())
}

/// Streams the cells: a range would take memory for every empty cell between them.
fn grid(book: &mut Book, name: &str, last_row: u32) -> Result<Grid, TableError> {
    let mut cells = book
        .worksheet_cells_reader(name)
        .map_err(|error| match error {
            XlsxError::WorksheetNotFound(name) => TableError::NoSuchSheet(name),
            other => damaged(other),
        })?;
    let mut grid = Grid::default();
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let (text, number) = content(cell.get_value());
        let place = (row.saturating_add(1), column as usize);
        if place.0 > last_row {
            break;
        }
        let Some(line) = grid.put(place, &text, number)? else {
            continue;
        };
        if row as usize >= MAX_ROWS + TITLE_ROWS {
            return Err(TableError::TooManyRows);
        }
        if matches!(cell.get_value(), DataRef::Error(_)) {
            line.error = Some(RowError::Formula(text));
        }
    }
    Ok(grid)
}

fn content(value: &DataRef) -> (String, Option<f64>) {
    let text = match value {
        DataRef::Int(number) => return (number.to_string(), Some(*number as f64)),
        DataRef::Float(number) => return (shown(*number), Some(*number)),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(moment) => date(moment),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    };
    (text, None)
}

/// To the 15 digits that Excel shows, so that 0.1 + 0.2 reads 0.3.
fn shown(number: f64) -> String {
    (format!("{number:.14e}").parse().unwrap_or(number)).to_string()
}

fn date(moment: &ExcelDateTime) -> String {
    /// 31 December 9999.
    const LAST_DAY: f64 = 2_958_465.0;
    if !(0.0..=LAST_DAY).contains(&moment.as_f64()) {
        return "#####".into();
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    if moment.as_f64() < 1.0 {
        format!("{hour:02}:{minute:02}")
    } else {
        format!("{year}-{month:02}-{day:02}")
    }
}

/// The sheet as a workbook, with its header frozen and filterable.
pub fn write_xlsx(sheet: &Sheet) -> Result<Vec<u8>, TableError> {
    let mut book = Workbook::new();
    let page = book.add_worksheet();
    let bold = Format::new().set_bold();
    // Cells in the text format stay text when they are edited, too.
    let text = Format::new().set_num_format("@");
    for (column, title) in (0..).zip(&sheet.header) {
        (page.write_string_with_format(0, column, guard(title), &bold)).map_err(damaged)?;
    }
    for (row, cells) in (1..).zip(&sheet.rows) {
        for (column, cell) in (0..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            match cell.parse::<u32>() {
                Ok(number) if number.to_string() == *cell => page.write_number(row, column, number),
                _ => page.write_string_with_format(row, column, guard(cell), &text),
            }
            .map_err(damaged)?;
        }
    }
    let last_column = sheet.header.len().saturating_sub(1) as u16;
    (page.autofilter(0, 0, sheet.rows.len() as u32, last_column)).map_err(damaged)?;
    page.set_freeze_panes(1, 0).map_err(damaged)?;
    page.set_autofit_max_width(360).autofit();
    book.save_to_buffer().map_err(damaged)
}
