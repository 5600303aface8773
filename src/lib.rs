//! Locanda: three pure engines, the formats they are written down in, and the
//! parts of the interface that every page module shares.

pub mod dice;
pub mod duel;
pub mod fold;
pub mod format;
pub mod guild;
pub mod jobs;
pub mod loot;
#[cfg(feature = "ui")]
pub mod ui;
