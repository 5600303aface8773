use std::process::Output;

use crate::pack_files::{FERRY, FERRY_FINGERPRINT};
use crate::support::{locanda, project};

fn items(content: &[u8], options: &[&str]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, content).unwrap();
    locanda(&[&["loot", "items", file.path().to_str().unwrap()], options].concat())
}

#[test]
fn a_table_is_printed_clean_with_the_index_that_each_value_gives() {
    let table = b"Titolo\r\nValore;Nome;Classe;Rarit\xe0\r\n30 Septim;T\xe8, caldo;Consumabili;\r\n1.200;=Spada;Arma;9\r\n";
    let printed = |options| String::from_utf8(items(table, options).stdout).unwrap();
    assert_eq!(
        printed(&[]),
        "name,class,value,rarity\n\"Tè, caldo\",consumable,30,75000\n'=Spada,weapon,1200,9\n"
    );
    let mill = project("tests/tables/mill.json");
    let refused = items(table, &["--pack", mill.to_str().unwrap()]);
    let message = String::from_utf8(refused.stderr).unwrap();
    assert!(message.contains("row 3: the value \"30 Septim\" is not a number"));
    assert!(!refused.status.success() && refused.stdout.is_empty());
}

#[test]
fn a_check_prints_the_fingerprint_or_every_problem_with_its_place() {
    let check = |content: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, content).unwrap();
        locanda(&["loot", "check", "--pack", file.path().to_str().unwrap()])
    };
    let from_notepad = format!("\u{feff}{}", FERRY.replace('\n', "\r\n"));
    assert_eq!(
        check(&from_notepad).stdout,
        format!("{FERRY_FINGERPRINT}\n").as_bytes()
    );
    let refused = check(&FERRY.replace("\"id\":\"eel\"", "\"id\":\"pike\""));
    let message = String::from_utf8(refused.stderr).unwrap();
    for place in ["npcs[1].signature (troll)", "npcs[2].signature (heron)"] {
        assert!(message.contains(place), "{message}");
    }
    assert!(!refused.status.success() && refused.stdout.is_empty());
}
