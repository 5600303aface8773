//! The time of day.

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Today's UTC date as `2026-12-25`, for file names.
pub fn today() -> String {
    js_sys::Date::new_0().to_iso_string().slice(0, 10).into()
}
