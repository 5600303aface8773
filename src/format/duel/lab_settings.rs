//! What the lab remembers between visits, version 1.

use serde::{Deserialize, Serialize};

use crate::duel::fighter::MAX_SHIELDS;
use crate::duel::league::League;
use crate::duel::rules::Order;
use crate::duel::side::BySide;
use crate::duel::stats::Level;
use crate::format::Invalid;
use crate::format::save::Saved;

/// The sizes that the meta group comes in.
pub const META_SIZES: [u16; 4] = [30, 50, 100, 200];
/// An order is written as its position here.
const ORDERS: [Order; 3] = [Order::Simultaneous, Order::FastFirst, Order::ChargedFirst];

/// A group to play against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// That many of the best in the league.
    Meta(u16),
    /// The saved group with this id.
    Saved(String),
}

impl Default for Pick {
    fn default() -> Self {
        Self::Meta(META_SIZES[0])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub league: League,
    /// The cup's id. `None` is the open league.
    pub cup: Option<String>,
    pub order: Order,
    pub shields: BySide<u8>,
    pub group: Pick,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            league: League::GREAT,
            cup: None,
            order: Order::default(),
            shields: BySide::new(1, 1),
            group: Pick::default(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Wire {
    cp_cap: u32,
    /// In half levels.
    level_cap: u8,
    cup: Option<String>,
    order: u8,
    shields: [u8; 2],
    group: PickWire,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PickWire {
    Meta(u16),
    Saved(String),
}

impl Saved for Settings {
    const VERSION: u32 = 1;
    type Wire = Wire;

    fn to_wire(&self) -> Wire {
        let before = ORDERS.iter().take_while(|order| **order != self.order);
        Wire {
            cp_cap: self.league.cp_cap,
            level_cap: self.league.level_cap.halves(),
            cup: self.cup.clone(),
            order: before.count() as u8,
            shields: [self.shields.a, self.shields.b],
            group: match &self.group {
                Pick::Meta(size) => PickWire::Meta(*size),
                Pick::Saved(id) => PickWire::Saved(id.clone()),
            },
        }
    }

    fn from_wire(wire: Wire) -> Result<Self, Invalid> {
        let [a, b] = wire.shields;
        if a.max(b) > MAX_SHIELDS {
            return Err(Invalid::at("shields"));
        }
        Ok(Self {
            league: League {
                cp_cap: wire.cp_cap,
                level_cap: Level::from_halves(wire.level_cap).ok_or(Invalid::at("level_cap"))?,
            },
            cup: wire.cup,
            order: *(ORDERS.get(usize::from(wire.order))).ok_or(Invalid::at("order"))?,
            shields: BySide::new(a, b),
            group: match wire.group {
                PickWire::Meta(size) if META_SIZES.contains(&size) => Pick::Meta(size),
                PickWire::Meta(_) => return Err(Invalid::at("group")),
                PickWire::Saved(id) => Pick::Saved(id),
            },
        })
    }
}
