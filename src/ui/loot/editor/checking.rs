//! Checking the draft after each change, in slices between which the page can answer a key.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use locanda::loot::pack::{Draft, Pack};

use super::session::Session;

const SLICE: usize = 1_500;

pub fn follow(session: Session) {
    Effect::new(move |before: Option<()>| {
        let run = Run {
            session,
            changes: session.changes.get(),
        };
        // A small pack is checked between keystrokes, a large one when typing pauses.
        let items = session.pack().with(|draft| draft.items.len());
        let pause = before.map_or(0, |()| (items.saturating_sub(SLICE) / 25).min(600) as u64);
        run.later(pause, Box::new(|run| run.copy(run.session.pack().frame())));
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
        let show = move |run: Self| {
            let problems = match checked {
                Ok(pack) => {
                    run.session.sound.set(Some(Arc::new(pack)));
                    Vec::new()
                }
                Err(problems) => problems,
            };
            run.session.problems.set(Some(Arc::new(problems)));
            run.later(0, Box::new(Self::prepare_search));
        };
        self.later(0, Box::new(show));
    }

    fn prepare_search(self) {
        if self.session.prepare_search(SLICE) {
            self.later(0, Box::new(Self::prepare_search));
        }
    }
}
