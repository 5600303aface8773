//! How the duels of a batch are played.

use super::cell::{Cell, Outcome};
use crate::duel::battle::Battle;
use crate::duel::bout::Play;
use crate::duel::side::{BySide, Side};
use crate::duel::solver::{Solver, Verdict};

/// Plays one duel after another.
pub struct Referee {
    /// Only best play has one.
    solver: Option<Solver>,
}

impl Referee {
    pub fn new(play: Play) -> Self {
        Self {
            solver: (play == Play::Best).then(Solver::new),
        }
    }

    /// The duel's result as each side sees it.
    #[inline]
    pub fn cells(&mut self, battle: &Battle) -> BySide<Cell> {
        match &mut self.solver {
            None => standard(battle),
            Some(solver) => best(battle, solver),
        }
    }
}

/// The result of standard play.
#[inline]
pub fn standard(battle: &Battle) -> BySide<Cell> {
    let end = battle.play_standard();
    BySide::from_fn(|side| {
        let foe = side.other();
        let drawn = battle.fighters[foe].start.shields - end.sides[foe].shields;
        Cell {
            rating: battle.rating(&end, side),
            outcome: outcome(end.winner(), side),
            shields: drawn + end.sides[side].shields,
        }
    })
}

/// A floor that the budget leaves unsettled counts as the least that was proved.
fn best(battle: &Battle, solver: &mut Solver) -> BySide<Cell> {
    let solution = solver.study(battle).solution();
    BySide::from_fn(|side| Cell {
        rating: solution.floors[side].low,
        outcome: match solution.verdict {
            Verdict::Wins(winner) => outcome(Some(winner), side),
            Verdict::Open => Outcome::Even,
            Verdict::Unsettled => Outcome::Unsettled,
        },
        shields: 0,
    })
}

#[inline]
fn outcome(winner: Option<Side>, side: Side) -> Outcome {
    match winner {
        Some(winner) if winner == side => Outcome::Win,
        Some(_) => Outcome::Loss,
        None => Outcome::Even,
    }
}
