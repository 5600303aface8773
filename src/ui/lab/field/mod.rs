//! The tabs that play whole groups: one against many, the matrix, the rankings and the team.

mod cache;
mod crew;
mod links;
pub mod matrix;
mod meeting;
mod play;
pub mod rankings;
mod run;
mod standings;
pub mod team;
pub mod text;
pub mod versus;

use locanda::format::duel::field_settings::FieldSettings;
use locanda::ui::store::Stored;

pub use crew::Crew;
pub use links::Arena;
pub use run::{Done, Run, Work};
pub use standings::Standings;

fn settings() -> Stored<FieldSettings> {
    Stored::open("lab.field")
}
