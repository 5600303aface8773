//! What every page module shares. Each tool is a wasm binary of its own
//! (`home`, `guild`, `loot`, `duel` and `lab` in this folder), so that a
//! visitor downloads only the one in use.

pub mod browser;
pub mod loot_log;
pub mod packs;
pub mod pokemon;
pub mod route;
pub mod shell;
pub mod store;
pub mod text;
pub mod widgets;
pub mod workers;
