//! Running [`Job`]s off the main thread, with progress and cancel.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;

use super::browser::worker::{self, Message, Worker};
use crate::jobs::{self, Job};

/// Each worker holds its own copy of the module and its tables.
const MAX_WORKERS: usize = 8;

/// The wasm binary that runs a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Module {
    /// The engines, built for speed.
    Worker,
    /// Spreadsheet readers and writers, loaded on demand.
    Sheets,
}

/// What a run tells the page.
pub enum Progress<Report> {
    /// The job at that position in the run sent a report.
    Report(usize, Report),
    /// Every job has ended.
    Finished,
    /// The run stopped early; [`super::text::errors::worker`] words the detail.
    Failed(String),
}

type Listener = Rc<RefCell<dyn FnMut(Progress<Vec<u8>>)>>;

struct Run {
    name: &'static str,
    waiting: Box<dyn Iterator<Item = (usize, Vec<u8>)>>,
    listener: Listener,
}

#[derive(Default)]
struct Slot {
    worker: Option<Worker>,
    job: Option<usize>,
}

struct Pool {
    module: Module,
    slots: Vec<Slot>,
    run: Option<Run>,
}

/// Workers that do one run at a time and end with the component that made them.
#[derive(Clone, Copy)]
pub struct Workers(StoredValue<Rc<RefCell<Pool>>, LocalStorage>);

impl Workers {
    /// One worker, which starts loading now.
    pub fn single(module: Module) -> Self {
        let workers = Self::with(module, 1);
        // A failure shows when the first run tries again.
        let _ = workers.0.with_value(|pool| ensure_worker(pool, 0));
        workers
    }

    /// An engine worker for each core, started when there is a job for it.
    pub fn pool() -> Self {
        Self::with(Module::Worker, worker::cores().clamp(1, MAX_WORKERS))
    }

    fn with(module: Module, size: usize) -> Self {
        let slots = (0..size).map(|_| Slot::default()).collect();
        let pool = Pool {
            module,
            slots,
            run: None,
        };
        Self(StoredValue::new_local(Rc::new(RefCell::new(pool))))
    }

    pub fn size(self) -> usize {
        self.0
            .try_with_value(|pool| pool.borrow().slots.len())
            .unwrap_or(1)
    }

    /// Cancels the run in progress and starts these jobs, each as a worker falls idle.
    pub fn run<J: Job>(
        self,
        jobs: impl IntoIterator<Item = J, IntoIter: 'static>,
        mut listener: impl FnMut(Progress<J::Report>) + 'static,
    ) {
        let requests = jobs.into_iter().map(|job| jobs::to_bytes(&job));
        let decode = move |progress: Progress<Vec<u8>>| {
            listener(match progress {
                Progress::Report(job, bytes) => match postcard::from_bytes(&bytes) {
                    Ok(report) => Progress::Report(job, report),
                    Err(error) => Progress::Failed(error.to_string()),
                },
                Progress::Finished => Progress::Finished,
                Progress::Failed(detail) => Progress::Failed(detail),
            });
        };
        self.start(Run {
            name: J::NAME,
            waiting: Box::new(requests.enumerate()),
            listener: Rc::new(RefCell::new(decode)),
        });
    }

    fn start(self, run: Run) {
        if let Some(pool) = self.0.try_get_value() {
            pool.borrow_mut().stop();
            pool.borrow_mut().run = Some(run);
            dispatch(&pool);
        }
    }

    /// Stops the run in progress; its listener hears nothing more.
    pub fn cancel(self) {
        self.0.try_with_value(|pool| pool.borrow_mut().stop());
    }
}

impl Pool {
    /// A busy worker cannot be interrupted, only ended.
    fn stop(&mut self) -> Option<Run> {
        for slot in self.slots.iter_mut().filter(|slot| slot.job.is_some()) {
            *slot = Slot::default();
        }
        self.run.take()
    }
}

fn ensure_worker(pool: &Rc<RefCell<Pool>>, slot: usize) -> Result<(), String> {
    let mut state = pool.borrow_mut();
    if state.slots[slot].worker.is_none() {
        let name = match state.module {
            Module::Worker => "worker",
            Module::Sheets => "sheets",
        };
        let pool = Rc::downgrade(pool);
        let receiver = Rc::new(move |message| receive(&pool, slot, message));
        state.slots[slot].worker = Some(Worker::start(name, receiver)?);
    }
    Ok(())
}

/// Hands waiting jobs to idle workers, and ends the run when none is left.
fn dispatch(pool: &Rc<RefCell<Pool>>) {
    loop {
        let mut state = pool.borrow_mut();
        let idle = state.slots.iter().position(|slot| slot.job.is_none());
        let (Some(slot), Some(run)) = (idle, state.run.as_mut()) else {
            return;
        };
        let name = run.name;
        let Some((job, request)) = run.waiting.next() else {
            let finished = state.slots.iter().all(|slot| slot.job.is_none());
            drop(state);
            if finished {
                end(pool, Progress::Finished);
            }
            return;
        };
        drop(state);
        if let Err(detail) = ensure_worker(pool, slot) {
            return end(pool, Progress::Failed(detail));
        }
        let slot = &mut pool.borrow_mut().slots[slot];
        slot.job = Some(job);
        if let Some(worker) = &slot.worker {
            worker.post(name, &request);
        }
    }
}

fn end(pool: &RefCell<Pool>, outcome: Progress<Vec<u8>>) {
    let run = pool.borrow_mut().stop();
    if let Some(run) = run {
        (run.listener.borrow_mut())(outcome);
    }
}

/// The pool is not borrowed while a listener runs, since a listener may start the next run.
fn receive(pool: &Weak<RefCell<Pool>>, slot: usize, message: Message) {
    let Some(pool) = pool.upgrade() else { return };
    let job = pool.borrow().slots[slot].job;
    match (message, job) {
        (Message::Report(bytes), Some(job)) => {
            let listener = pool.borrow().run.as_ref().map(|run| run.listener.clone());
            if let Some(listener) = listener {
                (listener.borrow_mut())(Progress::Report(job, bytes));
            }
        }
        (Message::Done, Some(_)) => {
            pool.borrow_mut().slots[slot].job = None;
            dispatch(&pool);
        }
        (Message::Failed(detail), Some(_)) => end(&pool, Progress::Failed(detail)),
        (_, None) => pool.borrow_mut().slots[slot].worker = None,
    }
}
