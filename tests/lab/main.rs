//! Game data and the lab's engines.

#[path = "../support/mod.rs"]
mod support;

mod fixtures;
mod gamemaster;
mod groups;
mod matrix;
mod names;
mod pvpoke_links;
mod rankings;
mod search;
mod teams;
