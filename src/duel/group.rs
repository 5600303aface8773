//! A named list of fighters. It holds ids alone, so it outlives any one set of game data.

use serde::{Deserialize, Serialize};

use super::build::{Build, BuildError, SpreadChoice};
use super::data::GameData;
use super::entrant::{Choice, Entrant};
use super::league::League;
use super::moves::MoveId;
use super::spread::Spread;

pub const MAX_MEMBERS: usize = 2_000;
/// The longest name of a group, in characters.
pub const MAX_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// The species' id.
    pub species: String,
    pub shadow: bool,
    /// `None` is automatic.
    pub moves: Option<Moves>,
    /// `None` is the default for the league.
    pub spread: Option<Spread>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    pub fast: MoveId,
    pub charged: [Option<MoveId>; 2],
}

/// A member that can fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fielded {
    /// What it fights as, which opens its duels.
    pub build: Build,
    pub entrant: Entrant,
    /// Its moves that the species no longer has. Automatic ones stand in for them.
    pub lost: Vec<MoveId>,
}

/// A group in one league, under one set of game data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub fielded: Vec<Fielded>,
    /// Why each of the other members sits out.
    pub benched: Vec<BuildError>,
}

impl Group {
    /// Members without IVs of their own take `default`.
    pub fn lineup(&self, data: &GameData, league: League, default: SpreadChoice) -> Lineup {
        let mut lineup = Lineup::default();
        for member in &self.members {
            match member.field(data, league, default) {
                Ok(fielded) => lineup.fielded.push(fielded),
                Err(error) => lineup.benched.push(error),
            }
        }
        lineup
    }
}

impl Member {
    /// With automatic moves and default IVs.
    pub fn new(species: impl Into<String>) -> Self {
        Self {
            species: species.into(),
            shadow: false,
            moves: None,
            spread: None,
        }
    }

    /// The species as a group's text names it.
    pub fn label(&self) -> String {
        let suffix = if self.shadow { "-shadow" } else { "" };
        format!("{}{suffix}", self.species)
    }

    /// The member that fights as the build does. PvPoke's text format has no automatic move
    /// beside a chosen one or chosen IVs, so any choice fixes the moves, as against itself.
    pub fn of(
        build: &Build,
        data: &GameData,
        league: League,
        default: SpreadChoice,
    ) -> Result<Self, BuildError> {
        let entrant = build.resolve(data, league)?;
        let fighter = entrant.against(&entrant);
        let spread = (build.spread != default).then_some(entrant.spread);
        let chosen = build.fast.is_some() || build.charged != [Choice::Automatic; 2];
        Ok(Self {
            species: build.species.clone(),
            shadow: build.shadow,
            moves: (chosen || spread.is_some()).then(|| Moves {
                fast: fighter.fast.id,
                charged: fighter.charged.map(|known| Some(known?.id)),
            }),
            spread,
        })
    }

    /// Exactly what is written down, whether or not the game data still allows it.
    pub fn build(&self, default: SpreadChoice) -> Build {
        let build = Build {
            shadow: self.shadow,
            spread: self.spread.map_or(default, SpreadChoice::Exact),
            ..Build::new(&self.species)
        };
        match self.moves {
            Some(moves) => build.with_moves(moves.fast, moves.charged),
            None => build,
        }
    }

    pub fn field(
        &self,
        data: &GameData,
        league: League,
        default: SpreadChoice,
    ) -> Result<Fielded, BuildError> {
        let mut build = self.build(default);
        let mut lost = Vec::new();
        loop {
            match build.resolve(data, league) {
                Ok(entrant) => {
                    return Ok(Fielded {
                        build,
                        entrant,
                        lost,
                    });
                }
                Err(BuildError::FastMove { id, .. }) => {
                    build.fast = None;
                    lost.push(id);
                }
                Err(BuildError::ChargedMove { id, .. }) => {
                    let freed = |slot| match slot {
                        Choice::Fixed(own) if own == id => Choice::Automatic,
                        _ => slot,
                    };
                    build.charged = build.charged.map(freed);
                    lost.push(id);
                }
                Err(error) => return Err(error),
            }
        }
    }
}
