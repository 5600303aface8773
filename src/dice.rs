//! Seeded randomness whose values never change.
//!
//! Links and receipts are replayed years after they are made, so only the
//! ChaCha20 key stream comes from `rand`: its samplers may change between
//! releases. `docs/sealed-rolls.md` specifies every step below.

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// A ChaCha20 key.
pub type Seed = [u8; 32];

/// The system has no source of randomness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the system offers no source of randomness")]
pub struct NoEntropy;

/// Unpredictable bytes from the system, for seeds, secrets and ids.
pub fn entropy<const N: usize>() -> Result<[u8; N], NoEntropy> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|_| NoEntropy)?;
    Ok(bytes)
}

/// SHA-256 of the parts, each preceded by its length as a little-endian `u64`.
///
/// The first part should name the purpose, so that two uses never share a value.
pub fn digest(parts: &[&[u8]]) -> Seed {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize().into()
}

/// A stream of dice that follows from its seed alone.
#[derive(Debug)]
pub struct Dice(ChaCha20Rng);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha20Rng::from_seed(seed))
    }

    /// Dice seeded by the [`digest`] of the parts.
    pub fn derived(parts: &[&[u8]]) -> Self {
        Self::new(digest(parts))
    }

    /// A uniform number in `0..bound`; 0, using no dice, if `bound` is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        if bound == 0 {
            return 0;
        }
        // The lowest 2^64 mod `bound` words would favour the small results.
        let unfair = bound.wrapping_neg() % bound;
        loop {
            let word = self.0.next_u64();
            if word >= unfair {
                return word % bound;
            }
        }
    }

    /// A uniform number from `low` to `high`, both included; `low` if they cross.
    pub fn range(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(u64::from(high.saturating_sub(low)) + 1) as u32
    }

    /// True `times` out of `every`.
    pub fn chance(&mut self, times: u32, every: u32) -> bool {
        self.below(u64::from(every)) < u64::from(times)
    }

    /// The position of one weight, picked in proportion; `None` if all are 0.
    pub fn weighted(&mut self, weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let mut weights = weights.map(u64::from);
        let target = self.below(weights.clone().sum());
        let mut reached = 0;
        weights.position(|weight| {
            reached += weight;
            target < reached
        })
    }
}
