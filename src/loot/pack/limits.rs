//! The most that a pack may hold. Lengths are in characters.

pub const ITEMS: usize = 100_000;
pub const ENCHANTMENTS: usize = 10_000;
/// Classes, archetypes, attribute labels, containers and NPCs: each list.
pub const ENTRIES: usize = 500;
/// Tags or attributes of an item, tags of a filter, coin tiers and rarity steps.
pub const SHORT_LIST: usize = 100;
pub const ID_LENGTH: usize = 80;
pub const NAME_LENGTH: usize = 200;
/// A description or an attribute's value.
pub const TEXT_LENGTH: usize = 2_000;
/// A value, an amount of coins or a cost.
pub const AMOUNT: u32 = 1_000_000_000;
pub const SLOTS: u32 = 100;
