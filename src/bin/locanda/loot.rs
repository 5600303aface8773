//! `locanda loot`: checking a pack.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Args;
use locanda::format::loot::pack_file;

#[derive(Args)]
pub struct Arguments {
    #[arg(long)]
    pack: PathBuf,
    #[arg(value_parser = ["check"])]
    command: String,
}

pub fn run(arguments: Arguments, out: &mut dyn Write) -> anyhow::Result<()> {
    let text = fs::read_to_string(&arguments.pack).context("cannot read the pack")?;
    let edition = pack_file::edition(pack_file::read(&text)?).map_err(|problems| {
        let lines: String = problems
            .iter()
            .map(|problem| format!("\n{problem}"))
            .collect();
        anyhow!("the pack has problems:{lines}")
    })?;
    Ok(writeln!(out, "{}", edition.fingerprint)?)
}
