//! What goes into a battle, and the facts that come out.

use serde::{Deserialize, Serialize};

use super::{Fighter, MemberId};

/// What a member spends a turn on. Spells and potions are named by their position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Attack,
    Cast { spell: u8 },
    Heal { spell: u8, target: MemberId },
    Drink { potion: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Play(Move),
    /// Whoever has been in this battle before comes back as they left, whatever the figures.
    Join(Fighter),
    /// Oneself or, for the leader, anyone.
    Leave(MemberId),
    Surrender,
    /// Takes back the last command that still stands.
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub by: MemberId,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    BattleStarted,
    AttackPerformed {
        by: MemberId,
        damage: u32,
    },
    /// `amount` is health restored to `target` or, without one, damage to the boss.
    SpellCasted {
        by: MemberId,
        spell: u8,
        target: Option<MemberId>,
        amount: u32,
    },
    PotionDrunk {
        by: MemberId,
        potion: u8,
        amount: u32,
    },
    Counterattacked {
        target: MemberId,
        damage: u32,
    },
    Fell(MemberId),
    Joined(MemberId),
    Left(MemberId),
    Surrendered,
    Undone,
    BattleWon,
    BattleLost,
}
