use locanda::format::loot::pack_file;
use locanda::format::loot::table::{
    ClassChoices, Import, ItemTable, Mode, Options, TableError, read_file,
};
use locanda::loot::pack::Draft;

use crate::support::project;

pub fn mill() -> Draft {
    pack_file::read(include_str!("mill.json")).unwrap()
}

pub fn built_in() -> Draft {
    let text = std::fs::read_to_string(project("public/data/packs/inn-1.json"));
    pack_file::read(&text.unwrap()).unwrap()
}

pub fn read(bytes: impl AsRef<[u8]>) -> Result<ItemTable, TableError> {
    read_file(bytes.as_ref(), &Options::for_pack(&mill()))
}

pub fn import(pack: &Draft, bytes: impl AsRef<[u8]>, mode: Mode) -> Import {
    let table = read(bytes).unwrap();
    assert_eq!(table.problems, []);
    Import::new(pack, &table, mode, &ClassChoices::new())
}

/// Each row that was left out, in the command line's words.
pub fn problems(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let table = read(bytes).unwrap();
    table.problems.iter().map(ToString::to_string).collect()
}
