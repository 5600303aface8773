//! Game data and the lab's engines.

#[path = "../support/mod.rs"]
mod support;

mod fixtures;
mod gamemaster;
