//! The damage formula and the dice that feed it.

use std::ops::RangeInclusive;

use super::BattleId;
use crate::dice::Dice;

const LOWEST: u32 = 80;
const HIGHEST: u32 = 120;
/// Rolls drawn from one seeding of the dice. Part of the format.
const PAGE: u32 = 64;

/// A power against a defence, before the roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// Power in quarters, so that a counterattack needs no rounding.
    quarters: u64,
    defence: u32,
}

impl Blow {
    pub fn new(power: u32, defence: u32) -> Self {
        let quarters = 4 * u64::from(power);
        Self { quarters, defence }
    }

    /// A counterattack has a quarter of the boss's strength.
    pub fn counter(strength: u32, defence: u32) -> Self {
        let quarters = u64::from(strength);
        Self { quarters, defence }
    }

    pub fn damage(self, roll: u32) -> u32 {
        let damage = self.quarters * u64::from(roll) / (4 * (100 + u64::from(self.defence)));
        damage.max(1) as u32
    }

    pub fn typical(self) -> u32 {
        self.damage(100)
    }

    pub fn range(self) -> RangeInclusive<u32> {
        self.damage(LOWEST)..=self.damage(HIGHEST)
    }
}

/// The next roll of these dice, from 80 to 120.
pub fn roll(dice: &mut Dice) -> u32 {
    dice.range(LOWEST, HIGHEST)
}

/// A battle's own dice: the roll of every blow follows from the id and the blow's number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rolls {
    battle: BattleId,
    drawn: Vec<u8>,
}

impl Rolls {
    pub fn new(battle: BattleId) -> Self {
        let drawn = Vec::new();
        Self { battle, drawn }
    }

    pub fn of_blow(&mut self, number: u32) -> u32 {
        while self.drawn.len() <= number as usize {
            let page = (self.drawn.len() as u32 / PAGE).to_le_bytes();
            let mut dice = Dice::derived(&[b"guild blows", &self.battle, &page]);
            self.drawn.extend((0..PAGE).map(|_| roll(&mut dice) as u8));
        }
        self.drawn[number as usize].into()
    }
}
