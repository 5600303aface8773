//! A table laid over a pack.

use std::collections::{BTreeMap, VecDeque};
use std::mem;

use super::classes::Classes;
use super::key;
use super::tags::Vocabulary;
use super::{ClassChoices, Field, ItemTable};
use crate::loot::edit::{Ids, filters_mut};
use crate::loot::pack::{Class, Draft, Item, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Updates the items that the table names, in the columns that it has, and adds the rest.
    Merge,
    /// The table's items become the only ones.
    Replace,
}

/// What a pack would become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub draft: Draft,
    /// Where each of the table's items is in the draft.
    pub positions: Vec<usize>,
    /// The table's classes that the pack lacked, including those that a choice replaced.
    pub unknown_classes: Vec<Class>,
    pub added: usize,
    pub changed: usize,
    pub removed: usize,
}

impl Import {
    /// A row is the pack's item with its id or, if it has none, with its name.
    pub fn new(pack: &Draft, table: &ItemTable, mode: Mode, choices: &ClassChoices) -> Self {
        let mut classes = Classes::new(&pack.classes, choices);
        let attributes = attribute_ids(pack, table);
        let vocabulary = Vocabulary::of(pack);
        let translated = |item: &Item| Item {
            class: classes.id(&item.class),
            tags: vocabulary.tags(&item.tags),
            attributes: (item.attributes.iter())
                .map(|(label, text)| (attributes.get(label).unwrap_or(label).clone(), text.clone()))
                .collect(),
            ..item.clone()
        };
        let items: Vec<Item> = table.items.iter().map(translated).collect();
        let twins = twins(&pack.items, &items);
        let mut ids = Ids::besides(pack.items.iter().chain(&items).map(|item| &item.id));

        let mut import = Self {
            draft: pack.clone(),
            positions: Vec::new(),
            unknown_classes: classes.unknown,
            added: twins.iter().filter(|twin| twin.is_none()).count(),
            changed: 0,
            removed: 0,
        };
        if mode == Mode::Replace {
            import.draft.items.clear();
            import.removed = pack.items.len() + import.added - items.len();
        }
        for (mut item, twin) in items.into_iter().zip(twins) {
            if let Some(old) = twin.map(|at| &pack.items[at]) {
                item.id.clone_from(&old.id);
                if mode == Mode::Merge {
                    item = merged(old, item, table, &attributes);
                }
                import.changed += usize::from(item != *old);
            } else if item.id.is_empty() {
                item.id = ids.fresh(&item.name.en);
            }
            import.place(item, twin.filter(|_| mode == Mode::Merge));
        }
        import.add_classes(choices);
        import
    }

    fn place(&mut self, item: Item, over: Option<usize>) {
        let items = &mut self.draft.items;
        self.positions.push(over.unwrap_or(items.len()));
        match over {
            Some(at) => items[at] = item,
            None => items.push(item),
        }
    }

    /// Whatever listed every class goes on admitting every class.
    fn add_classes(&mut self, choices: &ClassChoices) {
        let mut new = self.unknown_classes.clone();
        new.retain(|class| !choices.contains_key(&class.id));
        let ordinary = |classes: &[Class]| -> Vec<String> {
            let classes = classes.iter().filter(|class| !class.cards);
            classes.map(|class| class.id.clone()).collect()
        };
        let (before, joining) = (ordinary(&self.draft.classes), ordinary(&new));
        for filter in filters_mut(&mut self.draft) {
            if !filter.classes.is_empty() && before.iter().all(|id| filter.classes.contains(id)) {
                filter.classes.extend_from_slice(&joining);
            }
        }
        self.draft.classes.append(&mut new);
    }
}

/// For each header, the attribute that it names by id or by label, or else the header itself.
fn attribute_ids(pack: &Draft, table: &ItemTable) -> BTreeMap<String, String> {
    let in_use = |id: &String| {
        pack.items
            .iter()
            .any(|item| item.attributes.contains_key(id))
    };
    let mut ids: BTreeMap<String, String> = BTreeMap::new();
    for label in &table.attributes {
        let word = key(label);
        let labelled = pack.attributes.iter().find(|attribute| {
            let words = [&attribute.id, &attribute.name.en, &attribute.name.it];
            words.into_iter().any(|own| key(own) == word)
        });
        let free =
            |id: &&String| !table.attributes.contains(id) && ids.values().all(|own| own != *id);
        let id = (labelled.map(|attribute| &attribute.id)).filter(|_| !in_use(label));
        ids.insert(label.clone(), id.filter(free).unwrap_or(label).clone());
    }
    ids
}

/// For each new item, the old one that it stands for. No old item is taken twice.
fn twins(old: &[Item], new: &[Item]) -> Vec<Option<usize>> {
    type Keys = fn(&Item) -> [String; 2];
    let by_id: Keys = |item| [item.id.clone(), String::new()];
    let by_name_and_class: Keys =
        |item| [&item.name.en, &item.name.it].map(|name| format!("{}\n{}", key(name), item.class));
    let by_name: Keys = |item| [key(&item.name.en), key(&item.name.it)];

    let (mut twins, mut taken) = (vec![None; new.len()], vec![false; old.len()]);
    for (keys, with_id) in [(by_id, true), (by_name_and_class, false), (by_name, false)] {
        let mut waiting = BTreeMap::<String, VecDeque<usize>>::new();
        for (at, item) in old.iter().enumerate() {
            for own in keys(item).into_iter().filter(|own| !own.is_empty()) {
                waiting.entry(own).or_default().push_back(at);
            }
        }
        for (item, twin) in new.iter().zip(&mut twins) {
            if twin.is_none() && item.id.is_empty() != with_id {
                *twin = keys(item).iter().find_map(|own| {
                    let queue = waiting.get_mut(own)?;
                    std::iter::from_fn(|| queue.pop_front())
                        .find(|at| !mem::replace(&mut taken[*at], true))
                });
            }
        }
    }
    twins
}

/// The new item, with the old one's content wherever the table has no column.
fn merged(old: &Item, new: Item, table: &ItemTable, attributes: &BTreeMap<String, String>) -> Item {
    // A table in one language does not wipe out the translation of a text that it repeats.
    let text = |old: &Text, new: Text| {
        let repeats = !table.bilingual && (new.en == old.en || new.it == old.it);
        if repeats && !new.is_empty() {
            old.clone()
        } else {
            new
        }
    };
    let has = |field| table.fields.contains(&field);
    let mut item = Item {
        name: text(&old.name, new.name),
        class: new.class,
        value: new.value,
        ..old.clone()
    };
    if has(Field::Rarity) {
        item.rarity = new.rarity;
    }
    if has(Field::Tags) {
        item.tags = new.tags;
    }
    if has(Field::Description) {
        item.description = text(&old.description, new.description);
    }
    for id in attributes.values() {
        let before = item.attributes.remove(id).unwrap_or_default();
        if let Some(after) = new.attributes.get(id) {
            item.attributes
                .insert(id.clone(), text(&before, after.clone()));
        }
    }
    item
}
