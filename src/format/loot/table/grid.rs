//! A sheet's filled cells, before anything is known about their meaning.

use super::{MAX_COLUMNS, MAX_ROWS, RowError, TITLE_ROWS, TableError};

const MAX_CELLS: usize = 3_000_000;
/// One shared string of a workbook can fill any number of cells.
const MAX_TEXT: usize = 64 << 20;

#[derive(Debug)]
pub struct Cell {
    pub column: usize,
    /// Trimmed, and never empty.
    pub text: String,
    /// Set if a workbook stores the cell as a number, so that 1.234 is not read as 1234.
    pub number: Option<f64>,
}

#[derive(Debug, Default)]
pub struct Line {
    /// As a spreadsheet numbers it.
    pub row: u32,
    pub cells: Vec<Cell>,
    /// How many cells a line of text has, empty ones included.
    pub width: Option<usize>,
    pub error: Option<RowError>,
}

/// The lines that hold something. It refuses to grow past the limits.
#[derive(Debug, Default)]
pub struct Grid {
    pub lines: Vec<Line>,
    /// What parted the cells, if they came from text.
    pub separator: Option<char>,
    cells: usize,
    text: usize,
}

impl Grid {
    pub fn separated_by(separator: char) -> Self {
        Self {
            separator: Some(separator),
            ..Self::default()
        }
    }

    /// Adds a cell and gives its line. An empty cell is dropped.
    pub fn put(
        &mut self,
        (row, column): (u32, usize),
        text: &str,
        number: Option<f64>,
    ) -> Result<Option<&mut Line>, TableError> {
        self.text += text.len();
        let text = text.trim_matches(is_blank);
        self.cells += usize::from(!text.is_empty());
        if self.cells > MAX_CELLS || self.text > MAX_TEXT {
            return Err(TableError::TooMuchText);
        }
        if text.is_empty() {
            return Ok(None);
        }
        if column >= MAX_COLUMNS {
            return Err(TableError::TooManyColumns);
        }
        if self.lines.last().is_none_or(|line| line.row != row) {
            if self.lines.len() >= MAX_ROWS + TITLE_ROWS {
                return Err(TableError::TooManyRows);
            }
            self.lines.push(Line {
                row,
                ..Line::default()
            });
        }
        let line = self.lines.last_mut().expect("a line was just made");
        line.cells.push(Cell {
            column,
            text: text.to_owned(),
            number,
        });
        Ok(Some(line))
    }
}

/// White space, and the invisible marks that come along with copied or joined text.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}
