//! What every page module shares. The folders `home`, `guild`, `loot`, `duel` and `lab`
//! hold wasm binaries of their own, so that a visitor downloads only the one in use.

pub mod browser;
pub mod later;
pub mod loot_log;
pub mod packs;
pub mod pokemon;
pub mod route;
pub mod shell;
pub mod store;
pub mod text;
pub mod widgets;
pub mod workers;
