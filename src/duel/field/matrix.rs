//! Group against group.

use serde::{Deserialize, Serialize};

use super::batch::{Pool, Stage, Task, parts};
use super::cell::Cell;
use super::play::Referee;
use super::seat::Seating;
use super::table::Table;
use crate::duel::battle::Battle;
use crate::duel::bout::Play;
use crate::duel::entrant::Entrant;
use crate::duel::rules::Rules;
use crate::duel::side::BySide;

/// Each row meets each column, the row as side `a`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    pub rows: Vec<Entrant>,
    pub columns: Vec<Entrant>,
    /// The rows' and the columns'.
    pub shields: BySide<u8>,
    pub rules: Rules,
    pub play: Play,
}

impl Matrix {
    /// Every cell, computed on this thread.
    pub fn table(&self, advance: &mut dyn FnMut(u32)) -> Table<Cell> {
        let mut seating = Seating::new(self);
        let duel = |row, column| seating.play(row, column, false);
        let size = (self.rows.len(), self.columns.len());
        tabulate(size, self.is_symmetric(), duel, advance)
    }

    /// Every cell, with the rows shared out.
    pub async fn table_on<P: Pool>(&self, pool: &P) -> Result<Table<Cell>, P::Error> {
        if self.is_symmetric() {
            return self.symmetric_table_on(pool).await;
        }
        let strips = parts(&self.rows).map(|rows| self.part(rows, &self.columns));
        let strips = pool.run(Stage::Duels, strips.collect()).await?;
        Ok(Table::stacked(self.columns.len(), strips))
    }

    async fn symmetric_table_on<P: Pool>(&self, pool: &P) -> Result<Table<Cell>, P::Error> {
        let count = self.rows.len();
        let wedges = parts(&self.rows).scan(0, |first, rows| {
            let columns = &self.columns[*first..];
            *first += rows.len();
            Some(Wedge(self.part(rows, columns)))
        });
        let wedges = pool.run(Stage::Duels, wedges.collect()).await?;
        let mut table = Table::filled(count, count, Cell::default());
        for (row, pairs) in wedges.into_iter().flatten().enumerate() {
            for (column, pair) in (row..).zip(pairs) {
                table[(column, row)] = pair.b;
                table[(row, column)] = pair.a;
            }
        }
        Ok(table)
    }

    /// Whether one duel can fill two cells.
    fn is_symmetric(&self) -> bool {
        self.shields.a == self.shields.b && self.rows == self.columns
    }

    fn part(&self, rows: &[Entrant], columns: &[Entrant]) -> Self {
        Self {
            rows: rows.to_vec(),
            columns: columns.to_vec(),
            ..*self
        }
    }
}

impl Task for Matrix {
    const NAME: &'static str = "field-matrix";
    type Output = Table<Cell>;

    fn size(&self) -> u32 {
        (self.rows.len() * self.columns.len()) as u32
    }

    fn run(self, advance: &mut dyn FnMut(u32)) -> Table<Cell> {
        self.table(advance)
    }
}

/// Some rows of a symmetric matrix, with the columns from the first of them on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wedge(Matrix);

impl Task for Wedge {
    const NAME: &'static str = "field-wedge";
    /// For each row, from the diagonal on: its cell, and the cell across the diagonal.
    type Output = Vec<Vec<BySide<Cell>>>;

    fn size(&self) -> u32 {
        let (rows, columns) = (self.0.rows.len(), self.0.columns.len());
        (rows * (2 * columns - rows)) as u32
    }

    fn run(self, advance: &mut dyn FnMut(u32)) -> Self::Output {
        let mut seating = Seating::new(&self.0);
        let row = |row: usize| {
            let pair = |column| {
                let played = seating.play(row, column, false);
                played.both_ways(|| seating.play(row, column, true))
            };
            let pairs: Vec<_> = (row..self.0.columns.len()).map(pair).collect();
            advance(2 * pairs.len() as u32 - 1);
            pairs
        };
        (0..self.0.rows.len()).map(row).collect()
    }
}

/// A duel's cells, and whether exchanging the sides would only exchange them.
pub(super) struct Played {
    cells: BySide<Cell>,
    mirrors: bool,
}

impl Played {
    #[inline]
    pub(super) fn new(battle: &Battle, referee: &mut Referee) -> Self {
        Self {
            cells: referee.cells(battle),
            mirrors: !battle.sides_can_matter(),
        }
    }

    /// Each fighter's cell as side `a`, which seldom takes the duel with the sides exchanged.
    #[inline]
    fn both_ways(self, exchanged: impl FnOnce() -> Self) -> BySide<Cell> {
        match self.mirrors {
            true => self.cells,
            false => BySide::new(self.cells.a, exchanged().cells.a),
        }
    }
}

/// The table of those duels. Where the rows are the columns, one duel fills two cells.
pub(super) fn tabulate(
    (rows, columns): (usize, usize),
    rows_are_columns: bool,
    mut duel: impl FnMut(usize, usize) -> Played,
    advance: &mut dyn FnMut(u32),
) -> Table<Cell> {
    let mut table = Table::filled(rows, columns, Cell::default());
    for row in 0..rows {
        let first = if rows_are_columns { row } else { 0 };
        for column in first..columns {
            let played = duel(row, column);
            table[(row, column)] = played.cells.a;
            if rows_are_columns && column != row {
                table[(column, row)] = played.both_ways(|| duel(column, row)).b;
            }
        }
        let across = (columns - first) as u32;
        advance(if rows_are_columns {
            2 * across - 1
        } else {
            across
        });
    }
    table
}
