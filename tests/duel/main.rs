//! The duel engine.

#[path = "../support/mod.rs"]
mod support;

mod builds;
mod spreads;
