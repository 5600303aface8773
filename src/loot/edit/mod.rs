//! Changing a draft: small reversible steps, and the upkeep that keeps it whole.

mod change;
mod ids;
mod mend;
mod references;

pub use change::{Change, Step, with_frame};
pub use ids::Ids;
pub use mend::{Mend, mend, plain_chest};
pub use references::{Named, filters_mut, rename};
