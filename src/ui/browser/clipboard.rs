//! Writing to the clipboard.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Whether the text was copied. Browsers refuse on plain HTTP and without permission.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
