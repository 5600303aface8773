//! One campaign's content. A [`Draft`] may hold anything and is what an editor changes;
//! a [`Pack`] has been checked, so everything in it can be rolled.

mod check;
mod checked;
mod container;
mod draft;
mod edition;
mod filter;
mod item;
mod items;
pub mod limits;
mod npc;
mod problem;
mod rates;
mod text;

pub use checked::{Pack, Source};
pub use container::{Container, ContainerKind, OldTable, OldTables, Span};
pub use draft::{Draft, ICONS};
pub use edition::{Edition, Fingerprint};
pub use filter::Filter;
pub use item::{Attribute, Attributes, Class, Enchantment, Item, tag};
pub use items::Items;
pub use npc::{Archetype, Gear, Npc, NpcKind};
pub use problem::{Fault, Place, Problem, Section};
pub use rates::{CoinTier, MAX_INDEX, RarityStep, Rates, Ratio, Tier};
pub use text::{Text, Tongue};
