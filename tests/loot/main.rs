#[path = "../support/mod.rs"]
mod support;

mod built_in;
mod command_line;
mod desk;
mod fixtures;
mod log;
mod messages;
mod odds;
mod rates;
mod released;
mod seals;
