#[path = "../support/mod.rs"]
mod support;

mod built_in;
mod odds;
mod seals;
