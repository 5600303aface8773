//! `locanda data`: game data in the compact format that the site loads.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use locanda::duel::data::GameData;
use locanda::format::duel::game_data::{self, DataError};

#[derive(clap::Args)]
pub struct Arguments {
    /// PvPoke's gamemaster.json
    file: PathBuf,
    /// Keep only these species, as a starter roster
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    starter: Vec<String>,
}

pub fn run(arguments: Arguments, out: &mut dyn Write) -> Result<()> {
    let mut data = load(&arguments.file)?;
    if !arguments.starter.is_empty() {
        data = data.starter_roster(&arguments.starter)?;
    }
    Ok(writeln!(out, "{}", game_data::write(&data))?)
}

/// The game data in a file, for every command that takes `--data`.
pub fn load(path: &Path) -> Result<GameData> {
    let read = || -> Result<GameData> {
        let size = std::fs::metadata(path)?.len();
        anyhow::ensure!(size <= game_data::MAX_BYTES as u64, DataError::TooLarge);
        Ok(game_data::read(&std::fs::read(path)?)?)
    };
    read().with_context(|| path.display().to_string())
}
