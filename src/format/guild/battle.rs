//! Version 1 of a battle's inputs. Frozen: links know fields and variants by position.

use serde::{Deserialize, Serialize};

use crate::guild::{self as engine, Action, Move, Restores, SpellKind, Stats};

#[derive(Serialize, Deserialize)]
pub struct Boss {
    id: Option<String>,
    name: String,
    emblem: String,
    /// Health, strength and defence.
    figures: [u32; 3],
    /// Coins, XP and penalty.
    stakes: [u32; 3],
    spoils: Option<String>,
}

impl From<&engine::Boss> for Boss {
    fn from(boss: &engine::Boss) -> Self {
        Self {
            id: boss.id.clone(),
            name: boss.name.clone(),
            emblem: boss.emblem.clone(),
            figures: [boss.health, boss.strength, boss.defence],
            stakes: [boss.coins, boss.xp, boss.penalty],
            spoils: boss.spoils.clone(),
        }
    }
}

impl From<Boss> for engine::Boss {
    fn from(boss: Boss) -> Self {
        let ([health, strength, defence], [coins, xp, penalty]) = (boss.figures, boss.stakes);
        Self {
            id: boss.id,
            name: boss.name,
            emblem: boss.emblem,
            health,
            strength,
            defence,
            coins,
            xp,
            penalty,
            spoils: boss.spoils,
        }
    }
}

/// Id, power and mana.
#[derive(Serialize, Deserialize)]
enum Spell {
    Damage(String, u32, u32),
    Healing(String, u32, u32),
}

impl From<&engine::Spell> for Spell {
    fn from(spell: &engine::Spell) -> Self {
        let variant = match spell.kind {
            SpellKind::Damage => Self::Damage,
            SpellKind::Healing => Self::Healing,
        };
        variant(spell.id.clone(), spell.power, spell.mana)
    }
}

impl From<Spell> for engine::Spell {
    fn from(spell: Spell) -> Self {
        let (kind, id, power, mana) = match spell {
            Spell::Damage(id, power, mana) => (SpellKind::Damage, id, power, mana),
            Spell::Healing(id, power, mana) => (SpellKind::Healing, id, power, mana),
        };
        Self {
            id,
            kind,
            power,
            mana,
        }
    }
}

/// Id, amount and count.
#[derive(Serialize, Deserialize)]
enum Potion {
    Health(String, u32, u32),
    Mana(String, u32, u32),
}

impl From<&engine::Potion> for Potion {
    fn from(potion: &engine::Potion) -> Self {
        let variant = match potion.restores {
            Restores::Health => Self::Health,
            Restores::Mana => Self::Mana,
        };
        variant(potion.id.clone(), potion.amount, potion.count)
    }
}

impl From<Potion> for engine::Potion {
    fn from(potion: Potion) -> Self {
        let (restores, id, amount, count) = match potion {
            Potion::Health(id, amount, count) => (Restores::Health, id, amount, count),
            Potion::Mana(id, amount, count) => (Restores::Mana, id, amount, count),
        };
        Self {
            id,
            restores,
            amount,
            count,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Fighter {
    member: u16,
    name: String,
    class: String,
    level: u32,
    /// Health, strength, defence, intelligence and mana.
    stats: [u32; 5],
    spells: Vec<Spell>,
}

impl From<&engine::Fighter> for Fighter {
    fn from(fighter: &engine::Fighter) -> Self {
        Self {
            member: fighter.member,
            name: fighter.name.clone(),
            class: fighter.class.clone(),
            level: fighter.level,
            stats: fighter.stats.to_array(),
            spells: each(&fighter.spells),
        }
    }
}

impl From<Fighter> for engine::Fighter {
    fn from(fighter: Fighter) -> Self {
        Self {
            member: fighter.member,
            name: fighter.name,
            class: fighter.class,
            level: fighter.level,
            stats: Stats::from_array(fighter.stats),
            spells: each(fighter.spells),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    id: [u8; 8],
    boss: Boss,
    party: Vec<Fighter>,
    potions: Vec<Potion>,
}

impl From<&engine::Setup> for Setup {
    fn from(setup: &engine::Setup) -> Self {
        Self {
            id: setup.id,
            boss: (&setup.boss).into(),
            party: each(&setup.party),
            potions: each(&setup.potions),
        }
    }
}

impl From<Setup> for engine::Setup {
    fn from(setup: Setup) -> Self {
        Self {
            id: setup.id,
            boss: setup.boss.into(),
            party: each(setup.party),
            potions: each(setup.potions),
        }
    }
}

/// A turn leaves out who plays it, since only one member can; the others name them first.
#[derive(Serialize, Deserialize)]
pub enum Command {
    Attack,
    Cast(u8),
    Heal(u8, u16),
    Drink(u8),
    Join(u16, Fighter),
    Leave(u16, u16),
    Surrender(u16),
    Undo(u16),
}

impl Command {
    pub fn new(by: u16, action: &Action) -> Self {
        match *action {
            Action::Play(Move::Attack) => Self::Attack,
            Action::Play(Move::Cast { spell }) => Self::Cast(spell),
            Action::Play(Move::Heal { spell, target }) => Self::Heal(spell, target),
            Action::Play(Move::Drink { potion }) => Self::Drink(potion),
            Action::Join(ref fighter) => Self::Join(by, fighter.into()),
            Action::Leave(member) => Self::Leave(by, member),
            Action::Surrender => Self::Surrender(by),
            Action::Undo => Self::Undo(by),
        }
    }

    /// The command as the next one of that battle; `None` if it has ended.
    pub fn next_in(self, battle: &engine::Battle) -> Option<engine::Command> {
        let turn = battle.fight().current()?.id();
        let (by, action) = match self {
            Self::Attack => (turn, Action::Play(Move::Attack)),
            Self::Cast(spell) => (turn, Action::Play(Move::Cast { spell })),
            Self::Heal(spell, target) => (turn, Action::Play(Move::Heal { spell, target })),
            Self::Drink(potion) => (turn, Action::Play(Move::Drink { potion })),
            Self::Join(by, fighter) => (by, Action::Join(fighter.into())),
            Self::Leave(by, member) => (by, Action::Leave(member)),
            Self::Surrender(by) => (by, Action::Surrender),
            Self::Undo(by) => (by, Action::Undo),
        };
        Some(engine::Command { by, action })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Battle {
    number: u32,
    setup: Setup,
    commands: Vec<Command>,
}

impl Battle {
    pub fn new(battle: &engine::Battle) -> Self {
        let commands = battle.steps().iter().map(|step| &step.command);
        Self {
            number: battle.number(),
            setup: battle.setup().into(),
            commands: commands
                .map(|one| Command::new(one.by, &one.action))
                .collect(),
        }
    }

    /// `None` if the rules refuse any part of it.
    pub fn replay(self) -> Option<engine::Battle> {
        let mut battle = engine::Battle::start(self.number, self.setup.into()).ok()?;
        for command in self.commands {
            battle.apply(command.next_in(&battle)?).ok()?;
        }
        Some(battle)
    }
}

/// Converts a list to or from its wire form.
pub fn each<T, U: From<T>>(items: impl IntoIterator<Item = T>) -> Vec<U> {
    items.into_iter().map(U::from).collect()
}
