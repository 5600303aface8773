//! Cutting game data down to a starter roster.

use super::{Draft, GameData, Problem, Species};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("unknown species {0}")]
    UnknownSpecies(String),
    #[error(transparent)]
    Invalid(Problem),
}

impl GameData {
    /// Those species alone, with their moves and no cups.
    pub fn starter_roster(&self, ids: &[String]) -> Result<Self, RosterError> {
        if let Some(id) = ids.iter().find(|id| self.species(id).is_none()) {
            return Err(RosterError::UnknownSpecies(id.clone()));
        }
        let chosen = self
            .all_species()
            .iter()
            .filter(|one| ids.contains(&one.id));
        let mut species: Vec<Species> = chosen.cloned().collect();
        let learned = species.iter().flat_map(|one| &one.moves);
        let mut used: Vec<u16> = learned.map(|learned| learned.index).collect();
        used.sort_unstable();
        used.dedup();
        for learned in species.iter_mut().flat_map(|one| &mut one.moves) {
            learned.index = used.partition_point(|index| *index < learned.index) as u16;
        }
        let known = |&index: &u16| self.all_moves()[usize::from(index)].clone();
        let draft = Draft {
            date: self.draft.date.clone(),
            starter: true,
            moves: used.iter().map(known).collect(),
            species,
            cups: Vec::new(),
        };
        Self::new(draft).map_err(|mut problems| RosterError::Invalid(problems.swap_remove(0)))
    }
}
