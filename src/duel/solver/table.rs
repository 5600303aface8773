//! What has been proved so far.
//!
//! More HP never hurts a side, so a proof covers every state that differs only in giving its
//! winner more HP or its loser less. HP and the clock are therefore left out of the key.

use super::goal::Race;
use crate::duel::side::{BySide, Side};
use crate::duel::state::{Standing, State};

/// With 24 bytes a fact and 4 a bucket, the table holds at most 56 MB. When full it starts afresh.
const CAPACITY: usize = 1 << 21;
const FIRST_BUCKETS: usize = 1 << 10;
const END: u32 = u32::MAX;

/// Everything in a state at which someone decides, but for HP and time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    #[inline(always)]
    pub fn of(state: &State) -> Self {
        let pack = |own: &Standing| {
            u32::from(own.energy)
                | u32::from(own.changed) << 7
                | u32::from(own.progress) << 8
                | u32::from(own.shields) << 12
                | (own.stages.attack as u32 & 15) << 14
                | (own.stages.defence as u32 & 15) << 18
                | u32::from(own.uses[0]) << 22
                | u32::from(own.uses[1]) << 27
        };
        Self(u64::from(pack(&state.sides.a)) << 32 | u64::from(pack(&state.sides.b)))
    }
}

/// Who prevails in a race from some state, and how much worse off it could be and still do so.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub winner: Side,
    /// The HP that the winner could lack.
    pub spare: u16,
    /// The HP that the loser could have besides.
    pub overkill: u16,
    /// How much later on the clock it could start.
    pub leeway: u16,
    /// It rests on time running out, so it holds for this goal and clock alone.
    pub timed: bool,
    /// The winner need not see the other's choices.
    pub blind: bool,
    /// The winner never relies on a double KO.
    pub outright: bool,
}

impl Proof {
    /// The proof that `and` leaves unchanged.
    pub const fn vacuous(winner: Side) -> Self {
        let most = u16::MAX;
        Self {
            winner,
            spare: most,
            overkill: most,
            leeway: most,
            timed: false,
            blind: true,
            outright: true,
        }
    }

    /// What holds where both proofs are needed.
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self {
            winner: self.winner,
            spare: self.spare.min(other.spare),
            overkill: self.overkill.min(other.overkill),
            leeway: self.leeway.min(other.leeway),
            timed: self.timed | other.timed,
            blind: self.blind & other.blind,
            outright: self.outright & other.outright,
        }
    }
}

#[derive(Clone, Copy)]
struct Fact {
    key: Key,
    /// The next fact in the same bucket.
    next: u32,
    /// The least HP for the winner, and the most for the loser.
    least: u16,
    most: u16,
    /// The latest clock, or the only one if `goal` is set.
    clock: u16,
    /// The code of the goal that a timed proof is for; otherwise 0.
    goal: u16,
    winner: Side,
    blind: bool,
    outright: bool,
}

impl Fact {
    #[inline(always)]
    fn proof(&self, hp: BySide<u16>, clock: u16, race: &Race) -> Option<Proof> {
        let Self {
            winner,
            blind,
            outright,
            ..
        } = *self;
        let proof = Proof {
            winner,
            spare: hp[winner].checked_sub(self.least)?,
            overkill: self.most.checked_sub(hp[winner.other()])?,
            leeway: self.clock.checked_sub(clock)?,
            timed: self.goal != 0,
            blind,
            outright,
        };
        let applies = (blind || winner != race.goal.hero)
            && (outright || winner == race.tie)
            && (!proof.timed || self.goal == race.code && proof.leeway == 0);
        applies.then_some(proof)
    }

    /// Whether the other adds nothing, its leeway apart.
    #[inline(always)]
    fn supersedes(&self, other: &Self) -> bool {
        self.key == other.key
            && self.winner == other.winner
            && self.least <= other.least
            && self.most >= other.most
            && self.blind >= other.blind
            && self.outright >= other.outright
            && self.goal == other.goal
            && (self.goal == 0 || self.clock == other.clock)
    }
}

#[derive(Default)]
pub struct Table {
    /// Each bucket's newest fact. The length is a power of two.
    buckets: Vec<u32>,
    facts: Vec<Fact>,
}

impl Table {
    pub fn clear(&mut self) {
        self.facts.clear();
        self.spread_over(FIRST_BUCKETS);
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> usize {
        let mixed = (key.0 ^ key.0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> 40) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn find(&self, key: Key, state: &State, race: &Race) -> Option<Proof> {
        let hp = BySide::new(state.sides.a.hp, state.sides.b.hp);
        let mut at = self.buckets[self.bucket(key)];
        while let Some(fact) = self.facts.get(at as usize) {
            if fact.key == key
                && let Some(proof) = fact.proof(hp, state.clock, race)
            {
                return Some(proof);
            }
            at = fact.next;
        }
        None
    }

    #[inline(always)]
    pub fn insert(&mut self, key: Key, state: &State, race: &Race, proof: Proof) {
        if self.facts.len() == CAPACITY {
            self.clear();
        } else if self.facts.len() == self.buckets.len() {
            self.spread_over((self.buckets.len() * 4).min(CAPACITY));
        }
        let bucket = self.bucket(key);
        let Proof {
            winner,
            blind,
            outright,
            ..
        } = proof;
        let fact = Fact {
            key,
            next: self.buckets[bucket],
            least: state.sides[winner].hp.saturating_sub(proof.spare),
            most: state.sides[winner.other()]
                .hp
                .saturating_add(proof.overkill),
            clock: state.clock + proof.leeway,
            goal: if proof.timed { race.code } else { 0 },
            winner,
            blind,
            outright,
        };
        let mut at = fact.next;
        while let Some(old) = self.facts.get_mut(at as usize) {
            at = old.next;
            if fact.supersedes(old) {
                *old = Fact { next: at, ..fact };
                return;
            }
        }
        self.buckets[bucket] = self.facts.len() as u32;
        self.facts.push(fact);
    }

    #[cold]
    fn spread_over(&mut self, buckets: usize) {
        self.buckets.clear();
        self.buckets.resize(buckets, END);
        for at in 0..self.facts.len() {
            let bucket = self.bucket(self.facts[at].key);
            self.facts[at].next = std::mem::replace(&mut self.buckets[bucket], at as u32);
        }
    }
}
