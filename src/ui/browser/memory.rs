//! Texts that last as long as the tab and that every page module sees.

use js_sys::{Array, Map, Reflect, Symbol};
use leptos::prelude::window;
use wasm_bindgen::JsCast;

/// A named map of texts.
#[derive(Clone, Copy)]
pub struct Memory(pub &'static str);

impl Memory {
    fn map(self) -> Map {
        let slot = Symbol::for_(self.0);
        let found = Reflect::get(&window(), &slot).and_then(JsCast::dyn_into);
        found.unwrap_or_else(|_| {
            let map = Map::new();
            let _ = Reflect::set(&window(), &slot, &map);
            map
        })
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.map().get(&key.into()).as_string()
    }

    pub fn set(self, key: &str, text: &str) {
        self.map().set(&key.into(), &text.into());
    }

    pub fn remove(self, key: &str) {
        self.map().delete(&key.into());
    }

    pub fn keys(self) -> Vec<String> {
        let keys = Array::from(&self.map().keys());
        keys.iter().filter_map(|key| key.as_string()).collect()
    }
}
