//! The time of day.

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// An instant in milliseconds since 1970 as `2026-12-25T14:02:00.000Z`; empty if no calendar reaches it.
pub fn iso(millis: u64) -> String {
    let date = js_sys::Date::new(&(millis as f64).into());
    date.to_json().as_string().unwrap_or_default()
}

/// Today's UTC date as `2026-12-25`, for file names.
pub fn today() -> String {
    js_sys::Date::new_0().to_iso_string().slice(0, 10).into()
}
