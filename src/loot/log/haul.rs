//! An opening with its words copied out of the pack, so that no later edit can change it.

use crate::loot::draw::{Opening, Prize, Slot};
use crate::loot::pack::{Attributes, Pack, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Haul {
    /// The container's or the NPC's.
    pub name: Text,
    pub icon: String,
    pub slots: u32,
    pub finds: Vec<(Slot, Find)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Find {
    Coins(u32),
    Item(Box<Found>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub id: String,
    pub item: Described,
    /// The name and the icon of its class.
    pub class: Text,
    pub icon: String,
    pub value: u32,
    pub index: u32,
    pub enchantment: Option<Described>,
}

/// An item or an enchantment in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Described {
    pub name: Text,
    pub description: Text,
    /// Labels and values, in the pack's order.
    pub attributes: Vec<(Text, Text)>,
}

impl Described {
    fn new(pack: &Pack, name: &Text, description: &Text, attributes: &Attributes) -> Self {
        let labels = &pack.attributes;
        let labelled = labels
            .iter()
            .filter_map(|label| Some((label.name.clone(), attributes.get(&label.id)?)));
        let others = attributes
            .iter()
            .filter(|(id, _)| labels.iter().all(|label| label.id != **id));
        let all = labelled.chain(others.map(|(id, value)| (Text::plain(id), value)));
        let filled = all.filter(|(_, value)| !value.is_empty());
        Self {
            name: name.clone(),
            description: description.clone(),
            attributes: filled
                .map(|(label, value)| (label, value.clone()))
                .collect(),
        }
    }
}

impl Find {
    fn new(pack: &Pack, prize: Prize) -> Self {
        let (position, enchantment) = match prize {
            Prize::Coins(amount) => return Self::Coins(amount),
            Prize::Item { item, enchantment } => (item, enchantment),
        };
        let (item, class) = (&pack.items[position], pack.class(position));
        let enchantment = enchantment.map(|at| &pack.enchantments[at]);
        Self::Item(Box::new(Found {
            id: item.id.clone(),
            item: Described::new(pack, &item.name, &item.description, &item.attributes),
            class: class.name.clone(),
            icon: class.icon.clone(),
            value: item.value,
            index: pack.index(position),
            enchantment: enchantment
                .map(|it| Described::new(pack, &it.name, &it.description, &it.attributes)),
        }))
    }
}

impl Haul {
    pub fn new(pack: &Pack, opening: &Opening) -> Self {
        let finds = opening
            .drops
            .iter()
            .map(|&(slot, prize)| (slot, Find::new(pack, prize)));
        Self {
            name: opening.source.name().clone(),
            icon: opening.source.icon().to_owned(),
            slots: opening.slots,
            finds: finds.collect(),
        }
    }
}
