//! A player's choices for one fighter, and how game data turns them into figures.

use serde::{Deserialize, Serialize};

use super::data::{GameData, Species};
use super::entrant::{Choice, Entrant, Moveset};
use super::fighter::{Fighter, FighterError, Start};
use super::league::League;
use super::moves::{FastMove, MoveId};
use super::species_forms::{Forms, ordinary_id};
use super::spread::{Spread, Spreads};
use super::stats::Ivs;

/// How the level and IVs are chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SpreadChoice {
    /// [`Spreads::typical`].
    #[default]
    Typical,
    /// Rank 1.
    Best,
    /// The game data's own default, or else perfect IVs.
    FromData,
    /// These IVs at their highest legal level.
    Fitted(Ivs),
    Exact(Spread),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    /// The species' id.
    pub species: String,
    /// Makes a shadow of an ordinary entry. An entry tagged `shadow` is one regardless.
    pub shadow: bool,
    pub spread: SpreadChoice,
    /// `None` is automatic.
    pub fast: Option<MoveId>,
    pub charged: [Choice<MoveId>; 2],
    pub start: Start,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BuildError {
    #[error("unknown species `{0}`")]
    UnknownSpecies(String),
    #[error("the game data gives `{0}` no fast move")]
    NoFastMove(String),
    #[error("`{0}` cannot fit within the league's limits")]
    Ineligible(String),
    #[error("`{id}` is not a fast move of `{species}`")]
    FastMove { species: String, id: MoveId },
    #[error("`{id}` is not a charged move of `{species}` in this league")]
    ChargedMove { species: String, id: MoveId },
    #[error(transparent)]
    Fighter(#[from] FighterError),
}

impl Build {
    /// The default IVs, automatic moves and one shield.
    pub fn new(species: impl Into<String>) -> Self {
        Self {
            species: species.into(),
            shadow: false,
            spread: SpreadChoice::Typical,
            fast: None,
            charged: [Choice::Automatic; 2],
            start: Start::with_shields(1),
        }
    }

    /// The same build with exactly these moves.
    pub fn with_moves(self, fast: MoveId, charged: [Option<MoveId>; 2]) -> Self {
        Self {
            fast: Some(fast),
            charged: charged.map(|id| id.map_or(Choice::Empty, Choice::Fixed)),
            ..self
        }
    }

    /// The entry that it fights as: the species' shadow, if that is asked for and listed.
    pub fn entry<'a>(&self, data: &'a GameData) -> Result<&'a Species, BuildError> {
        let shadow = (self.shadow).then(|| data.species(&format!("{}_shadow", self.species)));
        (shadow.flatten().or_else(|| data.species(&self.species)))
            .ok_or_else(|| BuildError::UnknownSpecies(self.species.clone()))
    }

    pub fn resolve(&self, data: &GameData, league: League) -> Result<Entrant, BuildError> {
        let species = self.entry(data)?;
        let name = || species.id.clone();
        let spreads = Spreads::of(species, league);
        let spread =
            (self.spread.of(species, league)).ok_or_else(|| BuildError::Ineligible(name()))?;
        let mut fast_pool: Vec<FastMove> = data.fast_moves(species).copied().collect();
        if fast_pool.is_empty() {
            return Err(BuildError::NoFastMove(name()));
        }
        let charged_pool: Vec<_> = (data.charged_moves(species, league.cp_cap).copied()).collect();

        let fast = self.fast.map(|id| {
            let named = |known: &FastMove| known.id == id || ordinary_id(known) == id.as_str();
            let position = fast_pool.iter().position(named);
            let species = name();
            position.ok_or(BuildError::FastMove { species, id })
        });
        let [first, second] = self.charged.map(|choice| match choice {
            Choice::Automatic => Ok(Choice::Automatic),
            Choice::Empty => Ok(Choice::Empty),
            Choice::Fixed(id) => match charged_pool.iter().position(|known| known.id == id) {
                Some(position) => Ok(Choice::Fixed(position as u16)),
                None => Err(BuildError::ChargedMove {
                    species: name(),
                    id,
                }),
            },
        });
        let entrant = Entrant {
            spread,
            cp: species.base.cp(spread.level, spread.ivs),
            illegal: spreads.check(spread).err(),
            stats: spreads.rated(spread).stats,
            types: species.types,
            shadow: self.shadow || species.is_shadow(),
            start: self.start,
            fast: fast.transpose()?.map(|position| position as u16),
            charged: [first?, second?],
            forms: Forms::of(data, species, spread, league, &mut fast_pool),
            fast_pool,
            charged_pool,
        };
        // Any moveset is then valid: the game data has checked each move's own figures.
        let charged = entrant.charged.map(Choice::fixed);
        for fast in 0..entrant.fast_pool.len() as u16 {
            Fighter::new(entrant.figures(Moveset { fast, charged }))?;
        }
        Ok(entrant)
    }
}

impl SpreadChoice {
    /// The spread that this stands for, unless none fits the league.
    pub fn of(self, species: &Species, league: League) -> Option<Spread> {
        let listed = species.default_ivs(league.cp_cap, league.level_cap);
        let listed = listed.map(|(level, ivs)| Spread { level, ivs });
        self.among(&Spreads::of(species, league), listed)
    }

    /// The same, given the default that the game data lists.
    pub(super) fn among(self, spreads: &Spreads, listed: Option<Spread>) -> Option<Spread> {
        match self {
            Self::Typical => spreads.typical(),
            Self::Best => spreads.best(),
            Self::FromData => listed
                .filter(|&spread| spreads.check(spread).is_ok())
                .or_else(|| spreads.fit(Ivs::PERFECT))
                .or_else(|| spreads.typical()),
            Self::Fitted(ivs) => spreads.fit(ivs),
            Self::Exact(spread) => Some(spread),
        }
    }
}
