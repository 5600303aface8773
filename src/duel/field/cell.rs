//! One duel's result, and the totals of many.

use serde::{Deserialize, Serialize};

/// The rating of an even fight.
pub const EVEN: u16 = 500;
/// A shield in rating points, as in PvPoke's published method.
const SHIELD_WORTH: u16 = 100;
/// The bars of a histogram, each covering an equal span of ratings.
pub const BINS: usize = 20;
pub const BIN_WIDTH: u16 = 2 * EVEN / BINS as u16;

/// How a duel ends for the row's fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    Loss,
    /// The solver ran out of its budget.
    #[default]
    Unsettled,
    /// A draw or, under best play, an open fight.
    Even,
    Win,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    /// The row's rating under standard play, and its floor under best play.
    pub rating: u16,
    pub outcome: Outcome,
    /// Shields that the row drew or kept. Best play guarantees none.
    pub shields: u8,
}

impl Cell {
    /// What the result is worth to a ranking: the rating, and for a winner its shields too,
    /// since a team battle goes on with them.
    pub fn points(self) -> u16 {
        let won = u16::from(self.outcome == Outcome::Win);
        self.rating + won * u16::from(self.shields) * SHIELD_WORTH
    }
}

/// The totals of some cells, from their rows' side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    /// Draws, open fights and unsettled ones.
    pub others: u32,
    rating_sum: u32,
}

impl Record {
    pub fn add(&mut self, cell: Cell) {
        match cell.outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Loss => self.losses += 1,
            Outcome::Even | Outcome::Unsettled => self.others += 1,
        }
        self.rating_sum += u32::from(cell.rating);
    }

    pub fn duels(self) -> u32 {
        self.wins + self.losses + self.others
    }

    /// The mean rating to the nearest whole number; 0 of no duels.
    pub fn mean(self) -> u16 {
        let mean = (self.rating_sum + self.duels() / 2).checked_div(self.duels());
        mean.unwrap_or(0) as u16
    }
}

impl std::iter::Sum for Record {
    fn sum<I: Iterator<Item = Self>>(records: I) -> Self {
        records.fold(Self::default(), |sum, record| Self {
            wins: sum.wins + record.wins,
            losses: sum.losses + record.losses,
            others: sum.others + record.others,
            rating_sum: sum.rating_sum + record.rating_sum,
        })
    }
}

impl FromIterator<Cell> for Record {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut record = Self::default();
        cells.into_iter().for_each(|cell| record.add(cell));
        record
    }
}

/// The cells by rating: 0 to 49, 50 to 99, and so on, with 1,000 in the last bar.
pub fn histogram(cells: impl IntoIterator<Item = Cell>) -> [Record; BINS] {
    let mut bins = [Record::default(); BINS];
    for cell in cells {
        bins[usize::from(cell.rating / BIN_WIDTH).min(BINS - 1)].add(cell);
    }
    bins
}
