//! Wire types of the duel: game data, links, groups and case files.

mod gamemaster;

pub mod game_data;
