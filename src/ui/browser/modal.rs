//! Modal dialogs. Closing one restyles the whole page, so a dialog is first emptied, which hides
//! it, and closed when the page has shown what it did.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

pub fn show(dialog: &HtmlDialogElement) {
    close_emptied();
    // Refused only for a dialog that has left the page.
    let _ = dialog.show_modal();
}

/// Chromium would search the whole inert page, twice a frame, for a place for an emptied dialog's caret.
pub fn drop_caret() {
    if let Ok(Some(selection)) = document().get_selection() {
        let _ = selection.remove_all_ranges();
    }
}

/// Until then the page behind them is inert, and cannot take the focus.
pub fn close_emptied() {
    while let Ok(Some(dialog)) = document().query_selector("dialog[open]:empty") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}
