//! Group against group.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::batch::{Pool, Stage, Task, parts};
use super::cell::Cell;
use super::play::Referee;
use super::table::Table;
use crate::duel::battle::Battle;
use crate::duel::bout::Play;
use crate::duel::entrant::Entrant;
use crate::duel::fighter::{Fighter, MAX_SHIELDS};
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
        let rows = Seat::all(&self.rows, self.shields.a);
        let columns = Seat::all(&self.columns, self.shields.b);
        let mut referee = Referee::new(self.play);
        let duel = |row: usize, column: usize| {
            let (a, b) = (&rows[row], &columns[column]);
            let (a, b) = (a.against(b), b.against(a));
            Played::new(&Battle::new(&a, &b, self.rules), &mut referee)
        };
        let size = (rows.len(), columns.len());
        tabulate(size, rows == columns, duel, advance)
    }

    /// Every cell, with the rows shared out.
    pub async fn table_on<P: Pool>(&self, pool: &P) -> Result<Table<Cell>, P::Error> {
        let strips = parts(&self.rows).map(|rows| Self {
            rows: rows.to_vec(),
            columns: self.columns.clone(),
            ..*self
        });
        let strips = pool.run(Stage::Duels, strips.collect()).await?;
        Ok(Table::stacked(self.columns.len(), strips))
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

/// An entrant, with its fighter ready if that is the same for every opponent.
#[derive(PartialEq)]
struct Seat {
    entrant: Entrant,
    fixed: Option<Fighter>,
}

impl Seat {
    fn all(entrants: &[Entrant], shields: u8) -> Vec<Self> {
        let seat = |mut entrant: Entrant| {
            entrant.start.shields = shields.min(MAX_SHIELDS);
            let fixed = entrant.fixed_moveset().map(|moves| entrant.fighter(moves));
            Self { entrant, fixed }
        };
        entrants.iter().cloned().map(seat).collect()
    }

    #[inline]
    fn against(&self, foe: &Self) -> Cow<'_, Fighter> {
        match &self.fixed {
            Some(fighter) => Cow::Borrowed(fighter),
            None => Cow::Owned(self.entrant.against(&foe.entrant)),
        }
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
                table[(column, row)] = if played.mirrors {
                    played.cells.b
                } else {
                    duel(column, row).cells.a
                };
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
