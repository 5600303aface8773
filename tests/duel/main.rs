//! The duel engine.

#[path = "../support/mod.rs"]
mod support;

mod bouts;
mod builds;
mod released;
mod spreads;
