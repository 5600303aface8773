//! One web worker running `js/runner.js`. Dropping it ends the thread at once.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::{assets, describe};

pub enum Message {
    Report(Vec<u8>),
    Done,
    /// The worker did not load, or its job panicked or ran out of memory.
    Failed(String),
}

pub struct Worker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 2],
}

pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}

impl Worker {
    /// Starts loading the named wasm module. Jobs may be posted at once.
    pub fn start(module: &str, receive: Rc<dyn Fn(Message)>) -> Result<Self, String> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(module);
        let thread = web_sys::Worker::new_with_options(&assets::url("runner.js"), &options)
            .map_err(|error| describe(&error))?;
        let fail = receive.clone();
        let on_error = EventListener::new(&thread, "error", move |_| {
            fail(Message::Failed("runner.js".to_owned()));
        });
        let on_message = EventListener::new(&thread, "message", move |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            receive(match data.dyn_ref::<Uint8Array>() {
                Some(bytes) => Message::Report(bytes.to_vec()),
                None => data.as_string().map_or(Message::Done, Message::Failed),
            });
        });
        Ok(Self {
            thread,
            _listeners: [on_error, on_message],
        })
    }

    pub fn post(&self, job: &str, request: &[u8]) {
        // Only values that cannot be cloned are refused, and these can be.
        let _ = self
            .thread
            .post_message(&Array::of2(&job.into(), &Uint8Array::from(request)));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
