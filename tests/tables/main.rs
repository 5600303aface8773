//! Item tables in and out, and changes to a pack.

#[path = "../support/mod.rs"]
mod support;

mod changes;
mod command_line;
mod fixtures;
mod importing;
mod library;
mod limits;
mod numbers;
mod pack_files;
mod reading;
mod round_trip;
mod workbooks;
