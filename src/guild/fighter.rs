//! What a member brings to a battle, as the battle copies it.

use serde::{Deserialize, Serialize};

use super::limits::{self, check_figures, check_id, check_name, require};
use super::{MemberId, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    pub health: u32,
    pub strength: u32,
    pub defence: u32,
    pub intelligence: u32,
    pub mana: u32,
}

impl Stats {
    /// Health, strength, defence, intelligence and mana.
    pub fn to_array(self) -> [u32; 5] {
        [
            self.health,
            self.strength,
            self.defence,
            self.intelligence,
            self.mana,
        ]
    }

    pub fn from_array([health, strength, defence, intelligence, mana]: [u32; 5]) -> Self {
        Self {
            health,
            strength,
            defence,
            intelligence,
            mana,
        }
    }

    /// These figures with `bonus` added `times` over, each stopping at the limit.
    pub fn plus(self, bonus: Self, times: u32) -> Self {
        let (own, bonus) = (self.to_array(), bonus.to_array());
        Self::from_array(std::array::from_fn(|at| {
            let sum = own[at].saturating_add(bonus[at].saturating_mul(times));
            sum.min(limits::FIGURE)
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SpellKind {
    Damage,
    Healing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub id: String,
    pub kind: SpellKind,
    pub power: u32,
    pub mana: u32,
}

impl Spell {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        check_id(&self.id)?;
        check_figures(&[self.power, self.mana], 1..=limits::FIGURE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Restores {
    Health,
    Mana,
}

/// The guild's supply of one potion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Potion {
    pub id: String,
    pub restores: Restores,
    pub amount: u32,
    pub count: u32,
}

impl Potion {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        check_id(&self.id)?;
        check_figures(&[self.amount], 1..=limits::FIGURE)?;
        check_figures(&[self.count], 1..=limits::POTIONS_OF_A_KIND)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub member: MemberId,
    pub name: String,
    pub class: String,
    pub level: u32,
    pub stats: Stats,
    pub spells: Vec<Spell>,
}

impl Fighter {
    /// The damage or healing power of a spell in this fighter's hands.
    pub fn power_of(&self, spell: &Spell) -> u32 {
        spell.power + self.stats.intelligence
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name, limits::MEMBER_NAME)?;
        check_id(&self.class)?;
        check_figures(&self.stats.to_array(), 0..=limits::FIGURE)?;
        check_figures(&[self.stats.health, self.level], 1..=limits::FIGURE)?;
        require(self.spells.len() <= limits::SPELLS, Refusal::OutOfRange)?;
        self.spells.iter().try_for_each(Spell::check)
    }
}
