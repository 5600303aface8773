//! The editor's words.

mod faults;
mod labels;
mod screens;
mod tables;

pub use faults::*;
pub use labels::*;
pub use screens::*;
pub use tables::*;
