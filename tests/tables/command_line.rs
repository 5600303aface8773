use std::process::Output;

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
