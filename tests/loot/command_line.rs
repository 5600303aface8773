//! `locanda loot roll`, and `--pack` on every loot command.

use std::fs;

use locanda::format::loot::{links, pack_file};
use locanda::loot::pack::{Draft, Span};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::fixtures::{INN, edited, entry};
use crate::support::locanda;

fn output(arguments: &[&str]) -> String {
    let output = locanda(&[&["loot"], arguments].concat());
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(arguments: &[&str]) -> String {
    let output = locanda(&[&["loot"], arguments].concat());
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stderr).unwrap()
}

fn rolls(arguments: &[&str]) -> Vec<Value> {
    let text = output(&[&["roll"], arguments].concat());
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn drops(rolls: &[Value]) -> impl Iterator<Item = &Value> {
    rolls
        .iter()
        .flat_map(|roll| roll["drops"].as_array().unwrap())
}

fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

#[test]
fn a_drop_has_its_slot_and_either_coins_or_an_item() {
    let sources = [
        ("chest", "any"),
        ("backpack", "any guaranteed"),
        ("bandit", "extra feet hands head torso weapon"),
        ("minotaur", "extra signature weapon"),
        ("grey-wolf", "extra signature"),
    ];
    for (source, slots) in sources {
        let rolls = rolls(&[source, "--count", "200", "--seed", "inn"]);
        assert_eq!(rolls.len(), 200);
        let mut seen = std::collections::BTreeSet::new();
        for drop in drops(&rolls) {
            seen.insert(drop["slot"].as_str().unwrap());
            let mut keys: Vec<_> = drop.as_object().unwrap().keys().collect();
            keys.sort();
            let Some(id) = drop["item"].as_str() else {
                assert_eq!(keys, ["coins", "slot"]);
                continue;
            };
            assert_eq!(keys, ["class", "enchantment", "item", "slot"]);
            assert_eq!(drop["class"], INN.items[INN.position(id).unwrap()].class);
            let is_known = INN
                .enchantments
                .iter()
                .any(|it| drop["enchantment"] == it.id);
            assert!(is_known || drop["enchantment"].is_null());
        }
        assert_eq!(Vec::from_iter(seen).join(" "), slots);
    }
}

#[test]
fn the_seed_alone_decides_the_rolls() {
    let seeded = |seed, count| rolls(&["chest", "--seed", seed, "--count", count]);
    assert_eq!(seeded("-a è", "5")[..3], seeded("-a è", "3"));
    assert_ne!(seeded("a", "3"), seeded("b", "3"));
    assert_ne!(rolls(&["chest"]), rolls(&["chest"]));
    assert!(seeded("a", "0").is_empty());
}

#[test]
fn the_old_system_has_fixed_slots() {
    let rolls = rolls(&["wicker-basket", "--old", "--count", "50", "--seed", "inn"]);
    assert_eq!(
        drops(&rolls)
            .filter(|drop| drop["item"].is_string())
            .count(),
        4 * 50
    );
}

#[test]
fn every_command_takes_a_pack() {
    let own = edited(|draft| {
        let chest = &mut draft.containers[0];
        (chest.id, chest.slots) = ("coffer".into(), Span::new(1, 1));
        chest.guaranteed = vec!["goblin-ear".into()];
    });
    let file = file(&pack_file::write(&own));
    let path = file.path().to_str().unwrap();
    assert_eq!(
        rolls(&["coffer", "--pack", path])[0]["drops"][0]["item"],
        "goblin-ear"
    );
    assert!(output(&["--pack", path, "odds", "coffer"]).contains("\ngoblin-ear,misc,1\n"));
    assert_eq!(
        output(&["check", "--pack", path]).trim(),
        own.fingerprint.to_string()
    );
    let link = links::encode_proof(&entry(&own, &[("coffer", 1)], 1).proof);
    assert!(output(&["verify", &link, "--pack", path]).contains("goblin-ear"));
    assert!(refusal(&["verify", &link]).contains("--pack"));
}

#[test]
fn a_refusal_names_its_cause() {
    let unknown = refusal(&["roll", "mimic"]);
    assert!(
        unknown.contains("\"mimic\"") && unknown.contains("wicker-basket"),
        "{unknown}"
    );
    assert!(refusal(&["roll", "chest", "--count", "many"]).contains("--count"));
    assert!(refusal(&["roll", "chest", "--pack", "nowhere.json"]).contains("nowhere.json"));

    let mut draft = Draft::clone(&INN);
    draft.containers[0].guaranteed = vec!["holy-grail".into()];
    let cases = [
        ("{\"version\":1,".to_owned(), "line 1"),
        (pack_file::write(&draft), "holy-grail"),
    ];
    for (text, cause) in cases {
        let file = file(&text);
        let refusal = refusal(&["roll", "chest", "--pack", file.path().to_str().unwrap()]);
        assert!(refusal.contains(cause), "{refusal}");
    }
}
