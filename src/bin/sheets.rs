//! The worker that reads and writes spreadsheets.

use locanda::jobs::sheets::{ReadTable, WriteWorkbook};
use locanda::jobs::{self, Entry};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

const JOBS: &[Entry] = &[
    jobs::entry::<ReadTable>(),
    jobs::entry::<WriteWorkbook>(),
    jobs::entry::<jobs::encoding::Decode>(),
];

#[wasm_bindgen]
pub fn run(name: &str, request: &[u8], send: &js_sys::Function) -> Result<(), JsError> {
    jobs::serve(JOBS, name, request, send)
}

fn main() {}
