//! Fitting a pack's containers and NPCs to the items that it now has.

use std::collections::BTreeSet;

use super::{Ids, filters_mut};
use crate::loot::pack::{
    Container, ContainerKind, Draft, Fault, Filter, OldTable, Pack, Problem, Section, Span, Text,
};

/// Something that [`mend`] did, with the name of what it was done to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mend {
    /// A container or NPC had nothing to draw.
    Removed(Text),
    /// A container lost a guaranteed item or a required tag, now allows duplicates, or uses the
    /// full old table.
    Loosened(Text),
    /// There are no enchantments, so weapons get none.
    NoEnchanting,
    /// No container was left that admits any item.
    AddedChest,
}

/// A container of three to five slots that admits everything.
pub fn plain_chest(id: String) -> Container {
    Container {
        id,
        name: Text::new("Chest", "Forziere"),
        icon: "chest".into(),
        slots: Span::new(3, 5),
        ..Container::default()
    }
}

/// Loosens or removes whatever cannot be rolled for want of items. Other problems stay.
pub fn mend(draft: &mut Draft) -> Vec<Mend> {
    /// Loosening a container can show that it has nothing to draw after all.
    const PASSES: usize = 5;
    forget_missing_items(draft);
    let mut mends = Vec::new();
    for _ in 0..PASSES {
        let problems = Pack::check(draft.clone()).err().unwrap_or_default();
        let (mut containers, mut npcs) = (BTreeSet::new(), BTreeSet::new());
        let mut changed = false;
        for problem in &problems {
            let Some(mend) = remedy(draft, problem) else {
                continue;
            };
            if let Mend::Removed(name) = &mend {
                mends.retain(|done| *done != Mend::Loosened(name.clone()));
                let is_npc = problem.place.section == Section::Npcs;
                if is_npc { &mut npcs } else { &mut containers }.extend(problem.place.index);
            }
            changed = true;
            let removed = |name: &Text| mends.contains(&Mend::Removed(name.clone()));
            if !mends.contains(&mend) && !matches!(&mend, Mend::Loosened(name) if removed(name)) {
                mends.push(mend);
            }
        }
        containers
            .iter()
            .rev()
            .for_each(|at| drop(draft.containers.remove(*at)));
        npcs.iter()
            .rev()
            .for_each(|at| drop(draft.npcs.remove(*at)));
        if lacks_a_container(draft) && !mends.contains(&Mend::AddedChest) {
            let taken = draft.containers.iter().map(|container| &container.id);
            let id = Ids::besides(taken.chain(draft.npcs.iter().map(|npc| &npc.id))).fresh("chest");
            draft.containers.insert(0, plain_chest(id));
            mends.push(Mend::AddedChest);
        } else if !changed {
            break;
        }
    }
    mends
}

fn lacks_a_container(draft: &Draft) -> bool {
    let is_card = |id: &String| {
        draft
            .classes
            .iter()
            .any(|class| class.cards && class.id == *id)
    };
    let ordinary = |container: &Container| container.kind == ContainerKind::Ordinary;
    !draft.containers.iter().any(ordinary) && draft.items.iter().any(|item| !is_card(&item.class))
}

/// Excluding an item that is gone changes nothing, so it goes unreported.
pub fn forget_missing_items(draft: &mut Draft) {
    let ids: BTreeSet<String> = draft.items.iter().map(|item| item.id.clone()).collect();
    filters_mut(draft).for_each(|filter| filter.excluded.retain(|id| ids.contains(id)));
}

/// Loosens what it can at once; a removal is left to the caller, since it moves positions.
fn remedy(draft: &mut Draft, Problem { place, fault }: &Problem) -> Option<Mend> {
    match (place.section, fault) {
        (Section::Enchantments, Fault::NoEnchantments) => {
            draft.rates.container_enchanted.times = 0;
            draft.rates.npc_enchanted.times = 0;
            draft
                .containers
                .iter_mut()
                .for_each(|container| container.enchanted = None);
            Some(Mend::NoEnchanting)
        }
        (Section::Npcs, Fault::NoGear(_) | Fault::NothingToDraw | Fault::Unknown(_))
            if place.field != "icon" =>
        {
            Some(Mend::Removed(draft.npcs[place.index?].name.clone()))
        }
        (Section::Containers, _) => {
            let container = &mut draft.containers[place.index?];
            // Its classes still say what it is for, once tags that no item has are dropped.
            let by_class =
                !container.admits.classes.is_empty() && !container.admits.tags.is_empty();
            match fault {
                Fault::NothingToDraw if by_class => container.admits.tags.clear(),
                Fault::NothingToDraw => return Some(Mend::Removed(container.name.clone())),
                Fault::TooFewItems { .. } => container.no_duplicates = false,
                Fault::Unknown(id) | Fault::GuaranteedBarred(id) if place.field == "guaranteed" => {
                    container.guaranteed.retain(|own| own != id);
                }
                Fault::NothingInOldTable if container.table() == OldTable::Everything => {
                    draft.old_tables.everything = Filter::default();
                }
                Fault::NothingInOldTable => container.old_table = Some(OldTable::Everything),
                _ => return None,
            }
            Some(Mend::Loosened(container.name.clone()))
        }
        _ => None,
    }
}
