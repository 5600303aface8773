//! Comparing this browser's copy of a guild with the one in a link.

use super::{Guild, Refusal, State, Status};

/// How a link stands to the local copy of the same guild.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// The local copy already has all that the link has, and more.
    Older,
    /// The link has all that the local copy has, and more.
    Extends,
    /// The link's journal starts after the local one ends, so it cannot show
    /// whether it includes the last deeds done here.
    Distant,
    /// Each has deeds that the other lacks. `fork` is the last revision that they
    /// share, if both journals reach back to it.
    Diverged {
        fork: Option<u32>,
    },
}

impl Guild {
    pub fn compare(&self, link: &Self) -> Relation {
        let (here, there) = (self.now(), link.now());
        let unbridged = |earlier: &State, later: &State, relation| {
            let may_follow = earlier.hall.fought <= later.hall.fought;
            if may_follow {
                relation
            } else {
                Relation::Diverged { fork: None }
            }
        };
        if there.revision < self.base().revision {
            return unbridged(there, self.base(), Relation::Older);
        }
        if here.revision < link.base().revision {
            return unbridged(here, link.base(), Relation::Distant);
        }
        let fork = self.fork(link);
        match (fork == Some(here.revision), fork == Some(there.revision)) {
            (true, true) => Relation::Same,
            (true, false) => Relation::Extends,
            (false, true) => Relation::Older,
            (false, false) => Relation::Diverged { fork },
        }
    }

    /// This guild after taking the link's word. Deeds that only this copy has are dropped with
    /// all that they paid; earlier battles, which the link no longer carries, are kept.
    pub fn merged(&self, link: &Self) -> Result<Self, Refusal> {
        let (base, shared, fork) = match self.compare(link) {
            Relation::Same | Relation::Older => return Ok(self.clone()),
            Relation::Extends => (self.base().clone(), self.journal(), self.now().revision),
            Relation::Diverged { fork: Some(fork) } => {
                let shared = (fork - self.base().revision) as usize;
                (self.base().clone(), &self.journal()[..shared], fork)
            }
            Relation::Distant | Relation::Diverged { fork: None } => {
                (self.past_before(link.base()), &[][..], 0)
            }
        };
        let mut merged = Self::resume(self.id(), base)?;
        for entry in shared.iter().chain(link.since(fork)) {
            merged.apply(entry.by, entry.deed.clone())?;
        }
        Ok(merged)
    }

    /// The last revision at which two overlapping journals agree.
    fn fork(&self, link: &Self) -> Option<u32> {
        let start = self.base().revision.max(link.base().revision);
        let (here, there) = (self.at(start), link.at(start));
        let agree = here.hall == there.hall && here.ongoing() == there.ongoing();
        let pairs = self.since(start).iter().zip(link.since(start));
        agree.then(|| start + pairs.take_while(|(own, other)| own == other).count() as u32)
    }

    /// That state, with the battles finished here that are numbered before it.
    fn past_before(&self, base: &State) -> State {
        let mut battles = self.now().battles.clone();
        battles.retain(|old| old.status() != Status::Ongoing && old.number() <= base.hall.fought);
        State {
            battles,
            ..base.clone()
        }
    }
}
