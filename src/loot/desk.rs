//! What a master keeps to hand between rolls.

use super::message::{Markup, Template};
use super::order::Order;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    pub markup: Markup,
    /// The master's own, for each of [`Markup::ALL`].
    pub templates: [Option<Template>; 4],
    /// Ids of containers and NPCs.
    pub favourites: Vec<String>,
    /// Who shares the coins.
    pub party: Vec<String>,
    pub practice: bool,
    /// The encounter being put together. Its mode is that of every roll.
    pub encounter: Order,
}

impl Desk {
    pub fn template(&self) -> Template {
        let own = self.templates[self.markup as usize].clone();
        own.unwrap_or_else(|| Template::standard(self.markup))
    }
}
