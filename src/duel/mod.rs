//! Pokémon duels: game data, the turn, strategies, the solver and batch analysis.

pub mod build;
pub mod damage;
pub mod data;
pub mod entrant;
pub mod fighter;
pub mod glossary;
pub mod group;
pub mod league;
pub mod moves;
pub mod search;
pub mod side;
pub mod species_forms;
pub mod spread;
pub mod stats;
pub mod types;
