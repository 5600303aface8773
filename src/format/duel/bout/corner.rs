//! One fighter of a duel's link.

use serde::{Deserialize, Serialize};

use super::listed;
use crate::duel::bout::{Corner, MAX_NAME};
use crate::duel::build::SpreadChoice;
use crate::duel::data::MAX_TEXT;
use crate::duel::fighter::{Fighter, FighterError, Figures, Form, Start};
use crate::duel::moves::{ChargedMove, Effect, FastMove, MoveId, Slot};
use crate::duel::spread::Spread;
use crate::duel::stats::{BaseStats, Ivs, Level, Stages};
use crate::duel::types::{Type, Typing};
use crate::format::Invalid;

const MAX_BASE_STAT: u16 = 1000;

#[derive(Serialize, Deserialize)]
pub struct CornerV1 {
    species: String,
    /// Here and in `move_names`, `None` stands for the id in title case.
    name: Option<String>,
    base: [u16; 3],
    /// In half levels, as is `level`.
    level_floor: u8,
    unmodelled_form: bool,
    types: (u8, Option<u8>),
    shadow: bool,
    level: u8,
    ivs: [u8; 3],
    /// A position in [`choices`].
    choice: u8,
    automatic: [bool; 3],
    fast: FastV1,
    charged: [Option<ChargedV1>; 2],
    form: FormV1,
    move_names: Vec<Option<String>>,
    hp: Option<u16>,
    energy: u8,
    stages: [i8; 2],
    shields: u8,
}

#[derive(Serialize, Deserialize)]
struct FastV1 {
    id: String,
    kind: u8,
    power: u16,
    gain: u8,
    turns: u8,
}

#[derive(Serialize, Deserialize)]
struct ChargedV1 {
    id: String,
    kind: u8,
    power: u16,
    cost: u8,
    /// The user's stages, the target's, and the chance.
    effect: Option<([i8; 2], [i8; 2], f64)>,
}

#[derive(Serialize, Deserialize)]
enum FormV1 {
    Fixed,
    Disguise,
    Stance {
        attack: f64,
        defence: f64,
        fast: FastV1,
    },
    Hunger {
        slot: u8,
        id: String,
        kind: u8,
    },
}

fn choices(spread: Spread) -> [SpreadChoice; 5] {
    [
        SpreadChoice::Typical,
        SpreadChoice::Best,
        SpreadChoice::FromData,
        SpreadChoice::Fitted(spread.ivs),
        SpreadChoice::Exact(spread),
    ]
}

/// `ICE_BEAM` as `Ice Beam`.
fn title_case(id: &str) -> String {
    let mut previous = ' ';
    let letter = |letter: char| {
        previous = match letter {
            '_' => ' ',
            _ if previous == ' ' => letter.to_ascii_uppercase(),
            _ => letter.to_ascii_lowercase(),
        };
        previous
    };
    id.chars().map(letter).take(MAX_NAME).collect()
}

fn write_name(id: &str, name: &str) -> Option<String> {
    (name != title_case(id)).then(|| name.to_owned())
}

fn is_text(text: &str, limit: usize) -> bool {
    (1..=limit).contains(&text.chars().count()) && !text.contains(char::is_control)
}

fn read_name(id: &str, name: &Option<String>) -> Result<String, Invalid> {
    let name = name.clone().unwrap_or_else(|| title_case(id));
    (is_text(&name, MAX_NAME).then_some(name)).ok_or(Invalid::at("name"))
}

fn read_id(id: &str) -> Result<MoveId, Invalid> {
    id.parse().map_err(|_| Invalid::at("move"))
}

fn read_type(kind: u8) -> Result<Type, Invalid> {
    listed(&Type::ALL, kind, "type")
}

fn write_stages(stages: Stages) -> [i8; 2] {
    [stages.attack, stages.defence]
}

fn read_stages([attack, defence]: [i8; 2]) -> Stages {
    Stages::new(attack, defence)
}

impl FastV1 {
    fn of(fast: FastMove) -> Self {
        Self {
            id: fast.id.into(),
            kind: fast.kind as u8,
            power: fast.power,
            gain: fast.gain,
            turns: fast.turns,
        }
    }

    fn read(&self) -> Result<FastMove, Invalid> {
        Ok(FastMove {
            id: read_id(&self.id)?,
            kind: read_type(self.kind)?,
            power: self.power,
            gain: self.gain,
            turns: self.turns,
        })
    }
}

impl ChargedV1 {
    fn of(charged: ChargedMove) -> Self {
        let effect = |it: Effect| (write_stages(it.own), write_stages(it.foe), it.chance);
        Self {
            id: charged.id.into(),
            kind: charged.kind as u8,
            power: charged.power,
            cost: charged.cost,
            effect: charged.effect.map(effect),
        }
    }

    fn read(&self) -> Result<ChargedMove, Invalid> {
        Ok(ChargedMove {
            id: read_id(&self.id)?,
            kind: read_type(self.kind)?,
            power: self.power,
            cost: self.cost,
            effect: self.effect.map(|(own, foe, chance)| Effect {
                own: read_stages(own),
                foe: read_stages(foe),
                chance,
            }),
        })
    }
}

impl FormV1 {
    fn of(form: Form) -> Self {
        match form {
            Form::Fixed => Self::Fixed,
            Form::Disguise => Self::Disguise,
            Form::Stance {
                attack,
                defence,
                fast,
            } => Self::Stance {
                attack,
                defence,
                fast: FastV1::of(fast),
            },
            Form::Hunger { slot, id, kind } => Self::Hunger {
                slot: slot as u8,
                id: id.into(),
                kind: kind as u8,
            },
        }
    }

    fn read(&self) -> Result<Form, Invalid> {
        Ok(match *self {
            Self::Fixed => Form::Fixed,
            Self::Disguise => Form::Disguise,
            Self::Stance {
                attack,
                defence,
                ref fast,
            } => Form::Stance {
                attack,
                defence,
                fast: fast.read()?,
            },
            Self::Hunger { slot, ref id, kind } => Form::Hunger {
                slot: listed(&Slot::BOTH, slot, "form")?,
                id: read_id(id)?,
                kind: read_type(kind)?,
            },
        })
    }
}

impl CornerV1 {
    pub fn of(corner: &Corner) -> Self {
        let Corner {
            fighter,
            base,
            spread,
            ..
        } = corner;
        let names = Corner::moves_of(fighter).zip(&corner.move_names);
        Self {
            species: corner.species.clone(),
            name: write_name(&corner.species, &corner.name),
            base: [base.attack, base.defence, base.hp],
            level_floor: corner.level_floor.halves(),
            unmodelled_form: corner.unmodelled_form,
            types: (
                fighter.types.first as u8,
                fighter.types.second.map(|kind| kind as u8),
            ),
            shadow: fighter.shadow,
            level: spread.level.halves(),
            ivs: spread.ivs.into(),
            choice: super::position(&choices(*spread), corner.choice),
            automatic: corner.automatic,
            fast: FastV1::of(fighter.fast),
            charged: fighter.charged.map(|slot| slot.map(ChargedV1::of)),
            form: FormV1::of(fighter.form),
            move_names: names
                .map(|(id, name)| write_name(id.as_str(), name))
                .collect(),
            hp: fighter.start.hp,
            energy: fighter.start.energy,
            stages: write_stages(fighter.start.stages),
            shields: fighter.start.shields,
        }
    }

    pub fn read(&self) -> Result<Corner, Invalid> {
        if !is_text(&self.species, MAX_TEXT) {
            return Err(Invalid::at("species"));
        }
        if !self
            .base
            .iter()
            .all(|stat| (1..=MAX_BASE_STAT).contains(stat))
        {
            return Err(Invalid::at("base"));
        }
        let [attack, defence, hp] = self.base;
        let base = BaseStats {
            attack,
            defence,
            hp,
        };
        let level = |halves| Level::from_halves(halves).ok_or(Invalid::at("level"));
        let spread = Spread {
            level: level(self.level)?,
            ivs: Ivs::try_from(self.ivs).map_err(|_| Invalid::at("ivs"))?,
        };
        let fighter = self.fighter(base, spread)?;
        if Corner::moves_of(&fighter).count() != self.move_names.len() {
            return Err(Invalid::at("move_names"));
        }
        let names = Corner::moves_of(&fighter).zip(&self.move_names);
        let names = names.map(|(id, name)| read_name(id.as_str(), name));
        Ok(Corner {
            species: self.species.clone(),
            name: read_name(&self.species, &self.name)?,
            base,
            level_floor: level(self.level_floor)?,
            unmodelled_form: self.unmodelled_form,
            choice: listed(&choices(spread), self.choice, "choice")?,
            spread,
            automatic: self.automatic,
            move_names: names.collect::<Result<_, _>>()?,
            fighter,
        })
    }

    fn fighter(&self, base: BaseStats, spread: Spread) -> Result<Fighter, Invalid> {
        let charged = |slot: usize| self.charged[slot].as_ref().map(ChargedV1::read).transpose();
        let second_type = self.types.1.map(read_type).transpose()?;
        let figures = Figures {
            stats: base.stats(spread.level, spread.ivs),
            types: Typing::new(read_type(self.types.0)?, second_type),
            shadow: self.shadow,
            fast: self.fast.read()?,
            charged: [charged(0)?, charged(1)?],
            form: self.form.read()?,
            start: Start {
                hp: self.hp,
                energy: self.energy,
                stages: read_stages(self.stages),
                shields: self.shields,
            },
        };
        Fighter::new(figures).map_err(|error| {
            Invalid::at(match error {
                FighterError::Stats => "base",
                FighterError::FastMove => "fast",
                FighterError::ChargedMove | FighterError::SameMoves => "charged",
                FighterError::Form => "form",
                FighterError::StartHp => "hp",
                FighterError::StartEnergy => "energy",
                FighterError::StartStages => "stages",
                FighterError::Shields => "shields",
            })
        })
    }
}
