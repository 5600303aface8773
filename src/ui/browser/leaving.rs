//! Asking before the page is closed or reloaded.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::window;

thread_local! {
    static GUARD: RefCell<Option<EventListener>> = RefCell::default();
}

/// While set, the browser asks the user before leaving the page.
pub fn ask_first(ask: bool) {
    let options = EventListenerOptions::enable_prevent_default();
    let listen = || {
        EventListener::new_with_options(&window(), "beforeunload", options, |event| {
            event.prevent_default();
        })
    };
    GUARD.set(ask.then(listen));
}
