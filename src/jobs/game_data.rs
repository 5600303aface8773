//! Reading a file of game data, which can take longer than a frame.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::format::duel::game_data::{self, DataError, Reading};

#[derive(Serialize, Deserialize)]
pub struct ReadData(pub Vec<u8>);

impl Job for ReadData {
    const NAME: &'static str = "game-data";
    type Report = Result<Reading, DataError>;

    fn run(self, report: &mut dyn FnMut(Self::Report)) {
        report(game_data::read_noting(&self.0));
    }
}
