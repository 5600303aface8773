//! The worker that runs the engines' long jobs.

use locanda::jobs::{self, Entry};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

const JOBS: &[Entry] = &[
    jobs::entry::<jobs::duel::Solve>(),
    jobs::entry::<jobs::duel::PlayOn>(),
    jobs::entry::<jobs::duel::Reply>(),
    jobs::entry::<jobs::duel::Review>(),
];

#[wasm_bindgen]
pub fn run(name: &str, request: &[u8], send: &js_sys::Function) -> Result<(), JsError> {
    jobs::serve(JOBS, name, request, send)
}

fn main() {}
