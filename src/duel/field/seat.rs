//! Setting up the duels of a matrix, where automatic moves depend on the opponent.

use super::matrix::{Matrix, Played};
use super::play::Referee;
use crate::duel::battle::Battle;
use crate::duel::entrant::{Entrant, Moveset};
use crate::duel::fighter::{Fighter, MAX_SHIELDS};
use crate::duel::rules::Rules;

/// An entrant, with a fighter for each set of moves that it has needed so far.
struct Seat {
    entrant: Entrant,
    fixed: Option<Moveset>,
    movesets: Vec<Moveset>,
    fighters: Vec<Fighter>,
}

impl Seat {
    fn all(entrants: &[Entrant], shields: u8) -> Vec<Self> {
        let seat = |mut entrant: Entrant| {
            entrant.start.shields = shields.min(MAX_SHIELDS);
            Self {
                fixed: entrant.fixed_moveset(),
                entrant,
                movesets: Vec::new(),
                fighters: Vec::new(),
            }
        };
        entrants.iter().cloned().map(seat).collect()
    }

    /// The position of the fighter that meets that opponent.
    #[inline]
    fn against(&mut self, foe: &Entrant) -> usize {
        if self.fixed.is_some() && !self.fighters.is_empty() {
            return 0;
        }
        let moveset = self.fixed.unwrap_or_else(|| self.entrant.moveset(foe));
        let known = self.movesets.iter().position(|known| *known == moveset);
        known.unwrap_or_else(|| {
            self.movesets.push(moveset);
            self.fighters.push(self.entrant.fighter(moveset));
            self.fighters.len() - 1
        })
    }
}

/// The rows and the columns of a matrix, ready to play.
pub(super) struct Seating {
    rows: Vec<Seat>,
    columns: Vec<Seat>,
    rules: Rules,
    referee: Referee,
}

impl Seating {
    pub(super) fn new(matrix: &Matrix) -> Self {
        Self {
            rows: Seat::all(&matrix.rows, matrix.shields.a),
            columns: Seat::all(&matrix.columns, matrix.shields.b),
            rules: matrix.rules,
            referee: Referee::new(matrix.play),
        }
    }

    /// The duel of that row, as side `a` unless `exchanged`, against that column.
    #[inline]
    pub(super) fn play(&mut self, row: usize, column: usize, exchanged: bool) -> Played {
        let (row, column) = (&mut self.rows[row], &mut self.columns[column]);
        let (own, foe) = (row.against(&column.entrant), column.against(&row.entrant));
        let (own, foe) = (&row.fighters[own], &column.fighters[foe]);
        let (a, b) = if exchanged { (foe, own) } else { (own, foe) };
        Played::new(&Battle::new(a, b, self.rules), &mut self.referee)
    }
}
