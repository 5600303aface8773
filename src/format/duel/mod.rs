//! Wire types of the duel: game data, links, groups and case files.
