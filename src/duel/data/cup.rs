//! A cup: a league's field narrowed by filters.

use serde::{Deserialize, Serialize};

use super::species::Species;
use crate::duel::stats::Level;
use crate::duel::types::Type;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cup {
    pub id: String,
    pub title: String,
    /// The league that it is played in, where the data says.
    pub cp_cap: Option<u32>,
    pub level_cap: Option<Level>,
    pub include: Vec<Filter>,
    pub exclude: Vec<Filter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub criterion: Criterion,
    /// The CP caps that it applies under; all of them if empty.
    pub leagues: Vec<u32>,
}

/// Met by a species that has any of the values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Criterion {
    Types(Vec<Type>),
    Tags(Vec<String>),
    Ids(Vec<String>),
    Evolutions(Vec<u8>),
    /// The first and the last Pokédex number.
    Dex(u16, u16),
}

impl Criterion {
    fn is_met(&self, species: &Species) -> bool {
        match self {
            Self::Types(types) => types.iter().any(|kind| species.types.has(*kind)),
            Self::Tags(tags) => tags.iter().any(|tag| species.has_tag(tag)),
            Self::Ids(ids) => ids.contains(&species.id),
            Self::Evolutions(stages) => stages.contains(&species.evolution),
            Self::Dex(first, last) => (*first..=*last).contains(&species.dex),
        }
    }
}

impl Cup {
    /// A species included by id is in, whatever else holds. Any other must meet every
    /// `include` filter and no `exclude` filter. Excluding an id excludes its shadow too.
    pub fn admits(&self, species: &Species, cp_cap: u32) -> bool {
        let is_list = |criterion: &&Criterion| matches!(criterion, Criterion::Ids(_));
        let include = || in_force(&self.include, cp_cap);
        if include().filter(is_list).any(|list| list.is_met(species)) {
            return true;
        }
        let mut rules = include().filter(|rule| !is_list(rule)).peekable();
        let by_list_alone = rules.peek().is_none() && include().next().is_some();
        let excludes = |rule: &Criterion| match rule {
            Criterion::Ids(ids) if ids.iter().any(|id| id == species.plain_id()) => true,
            _ => rule.is_met(species),
        };
        !by_list_alone
            && rules.all(|rule| rule.is_met(species))
            && !in_force(&self.exclude, cp_cap).any(excludes)
    }
}

fn in_force(filters: &[Filter], cp_cap: u32) -> impl Iterator<Item = &Criterion> {
    filters
        .iter()
        .filter(move |filter| filter.leagues.is_empty() || filter.leagues.contains(&cp_cap))
        .map(|filter| &filter.criterion)
}
