//! One campaign's content. A [`Draft`] may hold anything and is what an editor changes.

mod container;
mod draft;
mod filter;
mod item;
mod npc;
mod rates;
mod text;

pub use container::{Container, ContainerKind, OldTable, OldTables, Span};
pub use draft::{Draft, ICONS};
pub use filter::Filter;
pub use item::{Attribute, Attributes, Class, Enchantment, Item, tag};
pub use npc::{Archetype, Npc, NpcKind};
pub use rates::{CoinTier, MAX_INDEX, RarityStep, Rates, Ratio, Tier};
pub use text::{Text, Tongue};
