//! The document around the mounted view, and the events shared with `js/boot.js`.

use gloo_events::EventListener;
use leptos::prelude::{document, event_target, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::modal;

/// A signal between the page modules and the boot script.
#[derive(Clone, Copy)]
pub enum PageEvent {
    /// A module is about to mount; the one on show must go.
    Takeover,
    Panic,
    /// A module that is no longer on show has changed a record.
    LateWrite,
}

impl PageEvent {
    fn name(self) -> &'static str {
        match self {
            Self::Takeover => "locanda:takeover",
            Self::Panic => "locanda:panic",
            Self::LateWrite => "locanda:late-write",
        }
    }

    pub fn send(self) {
        let _ = Event::new(self.name()).and_then(|event| window().dispatch_event(&event));
    }

    /// Listens for the life of the page.
    pub fn listen(self, mut callback: impl FnMut() + 'static) {
        EventListener::new(&window(), self.name(), move |_| callback()).forget();
    }
}

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

fn give_focus(element: &HtmlElement) -> Option<()> {
    modal::close_emptied();
    element.focus().ok()
}

/// Moves the keyboard's focus to the element with that id, if there is one.
pub fn focus(id: &str) {
    element(id).as_ref().and_then(give_focus);
}

/// Moves the focus to the first control inside the element with that id, unfolding it if need be.
pub fn focus_within(id: &str) -> Option<()> {
    let control = element(id)?
        .query_selector("input, select, textarea, button")
        .ok()??;
    while let Ok(Some(folded)) = control.closest("details:not([open])") {
        folded.set_attribute("open", "").ok()?;
    }
    give_focus(control.dyn_ref()?)
}

/// Whether the focus is inside something that matches the selector.
pub fn focus_is_within(selector: &str) -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Focuses the first element that matches the selector; `None` if none does.
pub fn focus_first(selector: &str) -> Option<()> {
    give_focus(document().query_selector(selector).ok()??.dyn_ref()?)
}

/// Scrolls a positioned strip sideways, to centre the child that matches the selector.
pub fn centre_in_strip(selector: &str) -> Option<()> {
    let child: HtmlElement = document().query_selector(selector).ok()??.dyn_into().ok()?;
    let strip = child.parent_element()?;
    let left = child.offset_left() - (strip.client_width() - child.offset_width()) / 2;
    strip.scroll_to_with_x_and_y(left.into(), 0.0);
    Some(())
}

/// Focuses the element with that id, and scrolls it to the top of the view.
pub fn jump_to(id: &str) {
    focus(id);
    let _ = element(id).map(|element| element.scroll_into_view());
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// An attribute of `<html>`, where settings outlive a module and blocked storage.
pub fn root_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

pub fn set_root_attribute(name: &str, value: &str) {
    let _ = document()
        .document_element()
        .map(|root| root.set_attribute(name, value));
}

fn media_matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

const DARK: &str = "(prefers-color-scheme: dark)";

pub fn prefers_dark() -> bool {
    media_matches(DARK)
}

/// Calls back when the system changes its theme, until the listener is dropped.
pub fn on_theme_change(mut callback: impl FnMut() + 'static) -> Option<EventListener> {
    let query = window().match_media(DARK).ok()??;
    Some(EventListener::new(&query, "change", move |_| callback()))
}

pub fn log_error(message: &str) {
    leptos::logging::error!("{message}");
}

/// Selects the whole text of the event's input or text area.
pub fn select_text(event: &Event) {
    let Some(target) = event.target() else { return };
    if let Some(input) = target.dyn_ref::<web_sys::HtmlInputElement>() {
        input.select();
    } else if let Some(area) = target.dyn_ref::<web_sys::HtmlTextAreaElement>() {
        area.select();
    }
}

/// The id of the element that the event came from; empty if it has none.
pub fn target_id(event: &Event) -> String {
    event_target::<web_sys::Element>(event).id()
}
