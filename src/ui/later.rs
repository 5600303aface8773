//! Work that can wait until an edit's result is on screen.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;

thread_local! {
    /// Run together, so that all that follows an edit takes one frame.
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default();
}

/// Runs once the next frame has been drawn, which in a hidden tab is when it shows again.
pub fn after_paint(work: impl FnOnce() + 'static) {
    if WAITING.with_borrow(Vec::is_empty) {
        request_animation_frame(release_waiting);
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(Box::new(work)));
}

fn release_waiting() {
    let due = WAITING.take();
    set_timeout(|| due.into_iter().for_each(|work| work()), Duration::ZERO);
}

/// A memo that keeps its last value for one more frame when its inputs change, for the parts of
/// a page that are far from the control in use.
pub fn trailing<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    let pace = Pace::new();
    Memo::new_owning(move |last: Option<T>| match last {
        Some(last) if pace.must_wait() => (last, false),
        last => {
            pace.due.track();
            let value = compute();
            let changed = last.as_ref() != Some(&value);
            (value, changed)
        }
    })
}

#[derive(Clone, Copy)]
struct Pace {
    due: Trigger,
    painted: StoredValue<bool>,
}

impl Pace {
    fn new() -> Self {
        Self {
            due: Trigger::new(),
            painted: StoredValue::new(false),
        }
    }

    /// True for a change of inputs, and false for the second run that this then brings about.
    fn must_wait(self) -> bool {
        if std::mem::take(&mut *self.painted.write_value()) {
            return false;
        }
        self.due.track();
        after_paint(move || {
            if self.painted.try_set_value(true).is_none() {
                self.due.notify();
            }
        });
        true
    }
}

/// Two parts of a view. The second is built again a frame after the first, whatever it reads.
pub fn staggered(
    first: impl Fn() -> AnyView + Send + 'static,
    second: impl Fn() -> AnyView + Send + 'static,
) -> impl IntoView {
    let (due, mut built) = (ArcTrigger::new(), false);
    let caller = due.clone();
    let first = move || {
        if std::mem::replace(&mut built, true) {
            let caller = caller.clone();
            after_paint(move || caller.notify());
        }
        first()
    };
    let second = move || {
        due.track();
        untrack(&second)
    };
    (first, second)
}
