//! Pokémon duels: game data, the turn, strategies, the solver and batch analysis.

pub mod damage;
pub mod data;
pub mod fighter;
pub mod moves;
pub mod side;
pub mod stats;
pub mod types;
