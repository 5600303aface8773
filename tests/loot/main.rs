#[path = "../support/mod.rs"]
mod support;

mod built_in;
