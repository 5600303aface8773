//! The log as a spreadsheet: one row a drop, and one for an opening that gave nothing.

use crate::format::cells::to_csv;
use crate::loot::log::{Entry, Find};
use crate::loot::pack::{Text, Tongue};

const HEADER: [&str; 19] = [
    "roll",
    "time",
    "status",
    "reason",
    "proof",
    "mode",
    "points",
    "note",
    "party",
    "source",
    "drop",
    "slot",
    "coins",
    "item",
    "name",
    "class",
    "value",
    "rarity",
    "enchantment",
];

/// `time` words an instant in seconds since 1970.
pub fn write<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    tongue: Tongue,
    time: impl Fn(u64) -> String,
) -> String {
    let rows = entries
        .into_iter()
        .flat_map(|entry| rows(entry, tongue, time(entry.at)));
    let header = HEADER.map(String::from).to_vec();
    to_csv([header].into_iter().chain(rows))
}

fn rows(entry: &Entry, tongue: Tongue, time: String) -> Vec<Vec<String>> {
    let id = entry.id();
    let status = match entry.voided {
        Some(_) => "void",
        None if entry.practice => "practice",
        None => "valid",
    };
    let roll = [
        id.to_string(),
        time,
        status.into(),
        entry.voided.clone().unwrap_or_default(),
        entry
            .proof
            .receipt()
            .map_or("unsealed", |_| "sealed")
            .into(),
        entry.proof.order().mode.name().into(),
        entry.cost.to_string(),
        entry.note.clone(),
        entry.party.join(", "),
    ];
    let (mut rows, mut number) = (Vec::new(), 0);
    for haul in &entry.hauls {
        let opening = [&roll[..], &[haul.name.get(tongue).to_owned()]].concat();
        for (slot, find) in &haul.finds {
            number += 1;
            let place = vec![id.drop(number), slot.name().into()];
            rows.push([opening.clone(), place, cells(find, tongue)].concat());
        }
        if haul.finds.is_empty() {
            rows.push(opening);
        }
    }
    for row in &mut rows {
        row.resize(HEADER.len(), String::new());
    }
    rows
}

fn cells(find: &Find, tongue: Tongue) -> Vec<String> {
    let words = |text: &Text| text.get(tongue).to_owned();
    match find {
        Find::Coins(amount) => vec![amount.to_string()],
        Find::Item(found) => vec![
            String::new(),
            found.id.clone(),
            words(&found.item.name),
            words(&found.class),
            found.value.to_string(),
            found.index.to_string(),
            (found.enchantment.as_ref()).map_or_else(String::new, |it| words(&it.name)),
        ],
    }
}
