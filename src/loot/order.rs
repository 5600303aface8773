//! Everything that shapes a roll, apart from the pack and the dice: one chest, or a whole encounter.

use super::draw::{Mode, Opening, Plan};
use super::pack::{Pack, Source, limits};
use crate::dice::{Dice, Seed};

/// The most openings in one roll.
pub const MAX_OPENINGS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The id of a container or an NPC.
    pub source: String,
    pub count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub mode: Mode,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    #[error("a roll needs from 1 to {MAX_OPENINGS} openings")]
    Size,
    #[error("the pack has no container or NPC with the id {0:?}")]
    Unknown(String),
}

impl Order {
    pub fn single(source: &str, mode: Mode) -> Self {
        Self {
            mode,
            lines: vec![Line {
                source: source.to_owned(),
                count: 1,
            }],
        }
    }

    pub fn openings(&self) -> u64 {
        self.lines.iter().map(|line| u64::from(line.count)).sum()
    }

    pub fn is_within_limits(&self) -> bool {
        let sound =
            |line: &Line| line.count > 0 && line.source.chars().count() <= limits::ID_LENGTH;
        self.lines.iter().all(sound) && (1..=u64::from(MAX_OPENINGS)).contains(&self.openings())
    }

    /// How many times that source is opened.
    pub fn count(&self, source: &str) -> u32 {
        let lines = self.lines.iter().filter(|line| line.source == source);
        lines.map(|line| line.count).sum()
    }

    /// Adds one opening, unless the order is full.
    pub fn add(&mut self, source: &str) -> Result<(), OrderError> {
        if self.openings() >= u64::from(MAX_OPENINGS) {
            return Err(OrderError::Size);
        }
        match self.lines.iter_mut().find(|line| line.source == source) {
            Some(line) => line.count += 1,
            None => self.lines.extend(Self::single(source, self.mode).lines),
        }
        Ok(())
    }

    /// Takes one opening away, and the line with its last.
    pub fn take(&mut self, source: &str) {
        if let Some(line) = self.lines.iter_mut().find(|line| line.source == source) {
            line.count = line.count.saturating_sub(1);
        }
        self.lines.retain(|line| line.count > 0);
    }

    /// The master points that the roll costs, if the pack can roll it.
    pub fn cost(&self, pack: &Pack) -> Result<u64, OrderError> {
        let lines = self.resolve(pack)?.into_iter();
        Ok(lines
            .map(|(source, count)| u64::from(source.cost()) * u64::from(count))
            .sum())
    }

    pub fn roll<'a>(&self, pack: &'a Pack, seed: Seed) -> Result<Vec<Opening<'a>>, OrderError> {
        let mut dice = Dice::new(seed);
        let mut openings = Vec::new();
        for (source, count) in self.resolve(pack)? {
            let plan = Plan::new(pack, source, self.mode);
            openings.extend((0..count).map(|_| plan.open(&mut dice)));
        }
        Ok(openings)
    }

    fn resolve<'a>(&self, pack: &'a Pack) -> Result<Vec<(Source<'a>, u32)>, OrderError> {
        let find = |line: &Line| match pack.source(&line.source) {
            Some(source) => Ok((source, line.count)),
            None => Err(OrderError::Unknown(line.source.clone())),
        };
        let lines = self.lines.iter().map(find).collect::<Result<_, _>>()?;
        self.is_within_limits()
            .then_some(lines)
            .ok_or(OrderError::Size)
    }
}
