//! Work that is too long for a frame, as messages between the page and a worker.
//!
//! Page and worker always come from one build, so these types need no version.

pub mod duel;
pub mod encoding;
pub mod field;
pub mod forecast;
pub mod game_data;
pub mod sheets;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A request that a worker answers with any number of reports.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Tells the jobs of one module apart.
    const NAME: &'static str;
    /// Progress or a result.
    type Report: Serialize + DeserializeOwned + 'static;

    fn run(self, report: &mut dyn FnMut(Self::Report));
}

/// A job as a worker's table lists it: its name, and how to run it from bytes.
pub type Entry = (
    &'static str,
    fn(&[u8], &mut dyn FnMut(&[u8])) -> postcard::Result<()>,
);

pub const fn entry<J: Job>() -> Entry {
    (J::NAME, |request, send| {
        postcard::from_bytes::<J>(request)?.run(&mut |report| send(&to_bytes(&report)));
        Ok(())
    })
}

/// A job or a report as it crosses between the page and a worker.
pub fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("messages always serialise")
}

/// Runs the job of that name from a worker's table, passing each report to `send`.
#[cfg(feature = "worker")]
pub fn serve(
    table: &[Entry],
    name: &str,
    request: &[u8],
    send: &js_sys::Function,
) -> Result<(), wasm_bindgen::JsError> {
    use wasm_bindgen::{JsError, JsValue, UnwrapThrowExt};

    let (_, run) = table
        .iter()
        .find(|(known, _)| *known == name)
        .ok_or_else(|| JsError::new(&format!("unknown job {name}")))?;
    Ok(run(request, &mut |report| {
        send.call1(&JsValue::NULL, &js_sys::Uint8Array::from(report))
            .unwrap_throw();
    })?)
}
