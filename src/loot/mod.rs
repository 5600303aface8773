//! Packs of items, fair draws, exact odds and verifiable rolls.

pub mod pack;
