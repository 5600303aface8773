//! Checking the draft after each change: at once if the items are as they were, and otherwise in
//! slices between which the page can answer a key.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use locanda::loot::pack::{Draft, Pack, Problem};
use locanda::ui::later::after_paint;

use super::session::Session;

const SLICE: usize = 1_500;

pub fn follow(session: Session) {
    Effect::new(move |before: Option<()>| {
        let run = Run {
            session,
            changes: session.changes.get(),
        };
        let sound = session.sound.get_untracked();
        if let Some(sound) = sound.filter(|_| session.items_checked.get_value()) {
            return run.show(sound.reframed(session.pack().frame()));
        }
        // A small pack's items are checked between keystrokes, a large one's when typing pauses.
        let items = session.pack().with(|draft| draft.items.len());
        let pause = (items.saturating_sub(SLICE) / 25).min(600) as u64;
        let start = Box::new(|run: Run| run.copy(run.session.pack().frame()));
        match before {
            Some(()) => after_paint(move || run.later(pause, start)),
            None => run.later(0, start),
        }
    });
}

/// One check, which stops when the draft changes again or the editor closes.
#[derive(Clone, Copy)]
struct Run {
    session: Session,
    changes: u32,
}

impl Run {
    fn later(self, milliseconds: u64, work: Box<dyn FnOnce(Self)>) {
        let resume = move || {
            if self.session.changes.try_get_untracked() == Some(self.changes) {
                work(self);
            }
        };
        set_timeout(resume, Duration::from_millis(milliseconds));
    }

    fn copy(self, mut copy: Draft) {
        let done = self.session.pack().with(|draft| {
            let rest = draft.items.iter().skip(copy.items.len());
            copy.items.extend(rest.take(SLICE).cloned());
            copy.items.len() >= draft.items.len()
        });
        let next = if done { Self::check } else { Self::copy };
        self.later(0, Box::new(move |run| next(run, copy)));
    }

    fn check(self, copy: Draft) {
        let checked = Pack::check(copy);
        self.later(0, Box::new(move |run| run.show(checked)));
    }

    fn show(self, checked: Result<Pack, Vec<Problem>>) {
        let problems = match checked {
            Ok(pack) => {
                self.session.sound.set(Some(Arc::new(pack)));
                self.session.items_checked.set_value(true);
                Vec::new()
            }
            Err(problems) => problems,
        };
        self.session.problems.set(Some(Arc::new(problems)));
        self.later(0, Box::new(Self::prepare_search));
    }

    fn prepare_search(self) {
        if self.session.prepare_search(SLICE) {
            self.later(0, Box::new(Self::prepare_search));
        }
    }
}
