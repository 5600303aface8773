//! What a side tries to guarantee, restated as a race to fell the other.

use crate::duel::battle::Battle;
use crate::duel::side::{BySide, Side};
use crate::duel::state::{State, rating};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// At least the rating, however the battle ends.
    Rating,
    /// At least the rating, as the only one left standing.
    Knockout,
    /// A win or any draw.
    NoLoss,
}

/// What the hero must reach while its rival sees each of its choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub hero: Side,
    pub aim: Aim,
    pub rating: u16,
}

impl Goal {
    pub fn win(hero: Side) -> Self {
        Self {
            hero,
            aim: Aim::Knockout,
            rating: 500,
        }
    }

    pub fn no_loss(hero: Side) -> Self {
        Self {
            hero,
            aim: Aim::NoLoss,
            rating: 500,
        }
    }

    pub fn at(self, rating: u16) -> Self {
        Self { rating, ..self }
    }
}

/// A goal as a battle with less HP.
///
/// A rating above 500 needs a KO with some HP kept, which is a win without that HP.
/// A lower one needs some damage dealt, which is the KO of a rival that has only so much.
/// Proofs about such races therefore serve every goal.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    pub goal: Goal,
    /// The HP that each side does without.
    pub cut: BySide<u16>,
    /// Who prevails when both fall.
    pub tie: Side,
    /// Tells this goal from any other; never 0.
    pub code: u16,
    max_hp: BySide<u16>,
}

impl Race {
    pub fn new(battle: &Battle, goal: Goal) -> Self {
        let (hero, rival) = (goal.hero, goal.hero.other());
        let max_hp = battle.fighters.map(|fighter| fighter.stats.hp);
        let worth = |points: u16, side: Side| {
            (u32::from(points) * u32::from(max_hp[side])).div_ceil(500) as u16
        };
        let (cut, tie) = if goal.rating > 500 || goal.aim == Aim::Knockout {
            let kept = worth(goal.rating - 500, hero);
            (BySide::facing(hero, kept.saturating_sub(1), 0), rival)
        } else {
            (
                BySide::facing(hero, 0, max_hp[rival] - worth(goal.rating, rival)),
                hero,
            )
        };
        let code = 1 + (goal.rating * 3 + goal.aim as u16) * 2 + hero as u16;
        Self {
            goal,
            cut,
            tie,
            code,
            max_hp,
        }
    }

    /// The state of the race that stands for a state of the battle.
    pub fn enter(&self, mut state: State) -> State {
        for side in Side::BOTH {
            state.sides[side].hp = state.sides[side].hp.saturating_sub(self.cut[side]);
        }
        state
    }

    /// Who prevails when time runs out with both standing.
    pub fn on_time(&self, state: &State) -> Side {
        let (hero, rival) = (self.goal.hero, self.goal.hero.other());
        let hp = |side: Side| state.sides[side].hp + self.cut[side];
        let reached = match self.goal.aim {
            Aim::Rating => {
                rating(hp(hero), self.max_hp[hero], hp(rival), self.max_hp[rival])
                    >= self.goal.rating
            }
            Aim::Knockout => false,
            Aim::NoLoss => true,
        };
        if reached { hero } else { rival }
    }
}
