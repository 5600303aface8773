//! Game data for the tests.

use locanda::duel::data::GameData;
use locanda::format::duel::game_data;

use crate::support;

/// One of the reference gamemasters.
pub fn gamemaster(name: &str) -> Option<GameData> {
    let bytes = std::fs::read(support::reference(name)?).unwrap();
    Some(game_data::read(&bytes).unwrap())
}

pub fn current() -> Option<GameData> {
    gamemaster("gamemaster.json")
}
