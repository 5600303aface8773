//! Guilds, their members, and turn-based battles against a boss.
