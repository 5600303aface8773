//! Pokémon duels: game data, the turn, strategies, the solver and batch analysis.

pub mod battle;
pub mod bout;
pub mod build;
pub mod damage;
pub mod data;
pub mod entrant;
pub mod event;
pub mod field;
pub mod fighter;
pub mod glossary;
pub mod group;
pub mod league;
pub mod moves;
pub mod rules;
pub mod script;
pub mod search;
pub mod side;
pub mod solver;
pub mod species_forms;
pub mod spread;
pub mod standard;
pub mod state;
pub mod stats;
mod stride;
pub mod timeline;
mod turn;
pub mod types;
