use serde::{Deserialize, Serialize};

use super::Refusal;
use super::limits::{self, check_figures, check_id, check_name};

/// A boss as a battle copies it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Boss {
    /// Its id on the ladder; `None` for a custom boss.
    pub id: Option<String>,
    pub name: String,
    pub emblem: String,
    pub health: u32,
    pub strength: u32,
    pub defence: u32,
    pub coins: u32,
    pub xp: u32,
    pub penalty: u32,
    /// The id of the loot container that a victory opens.
    pub spoils: Option<String>,
}

impl Boss {
    pub fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name, limits::TITLE)?;
        check_id(&self.emblem)?;
        self.id.as_deref().map_or(Ok(()), check_id)?;
        if let Some(container) = &self.spoils {
            check_name(container, limits::CONTAINER_ID)?;
        }
        check_figures(&[self.health], 1..=limits::FIGURE)?;
        check_figures(&[self.strength, self.defence], 0..=limits::FIGURE)?;
        check_figures(&[self.coins, self.xp, self.penalty], 0..=limits::STAKE)
    }
}
