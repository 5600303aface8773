//! `locanda loot items`: a spreadsheet of items as the editor would import it.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Args;
use locanda::format::cells::to_csv;
use locanda::format::loot::table::{
    ClassChoices, Import, ItemTable, MAX_BYTES, Mode, Options, read_file,
};
use locanda::loot::pack::Draft;

#[derive(Args)]
pub struct Arguments {
    /// A CSV or xlsx file with the columns name, class and value
    file: PathBuf,
    /// The workbook's sheet, if not the first one with a header
    #[arg(long)]
    sheet: Option<String>,
    /// Take every index from the value, for a rarity column that holds words
    #[arg(long)]
    ignore_rarity: bool,
}

pub fn run(arguments: Arguments, pack: &Draft, out: &mut dyn Write) -> anyhow::Result<()> {
    let options = Options {
        sheet: arguments.sheet,
        rarity_as_attribute: arguments.ignore_rarity,
        ..Options::for_pack(pack)
    };
    let path = &arguments.file;
    let table =
        read(path, &options).with_context(|| format!("cannot import {}", path.display()))?;
    if let (Some(sheet), None, 2..) = (&table.sheet, &options.sheet, table.sheets.len()) {
        let all = table.sheets.join(", ");
        eprintln!("locanda: read the sheet {sheet}; choose among {all} with --sheet");
    }

    let Import {
        draft,
        unknown_classes,
        ..
    } = Import::new(pack, &table, Mode::Replace, &ClassChoices::new());
    if !unknown_classes.is_empty() {
        let ids: Vec<_> = unknown_classes
            .iter()
            .map(|class| class.id.as_str())
            .collect();
        eprintln!("locanda: classes that the pack lacks: {}", ids.join(", "));
    }
    let header = ["name", "class", "value", "rarity"].map(String::from);
    let rows = draft.items.iter().map(|item| {
        let (value, rarity) = (item.value.to_string(), draft.index_of(item).to_string());
        [item.name.en.clone(), item.class.clone(), value, rarity]
    });
    Ok(out.write_all(to_csv([header].into_iter().chain(rows)).as_bytes())?)
}

fn read(path: &Path, options: &Options) -> anyhow::Result<ItemTable> {
    let mut bytes = Vec::new();
    (File::open(path)?.take(MAX_BYTES as u64 + 1)).read_to_end(&mut bytes)?;
    let table = read_file(&bytes, options)?;
    if !table.problems.is_empty() {
        let lines: String = (table.problems.iter().map(|problem| format!("\n{problem}"))).collect();
        bail!("some rows cannot be read:{lines}");
    }
    Ok(table)
}
