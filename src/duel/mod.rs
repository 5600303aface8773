//! Pokémon duels: game data, the turn, strategies, the solver and batch analysis.
