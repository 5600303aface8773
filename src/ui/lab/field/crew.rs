//! The page's workers as a pool for batches.

use futures::channel::oneshot;
use leptos::prelude::*;
use locanda::duel::field::batch::{Pool, Stage, Task};
use locanda::jobs::field::{Batch, Report};
use locanda::ui::workers::{Progress, Workers};

#[derive(Clone, Copy)]
pub struct Crew {
    workers: Workers,
    /// The stage in hand, and the fraction of it that is done.
    pub progress: RwSignal<(Stage, f64)>,
}

impl Crew {
    pub fn new() -> Self {
        Self {
            workers: Workers::pool(),
            progress: RwSignal::new((Stage::Entries, 0.0)),
        }
    }

    pub fn cancel(self) {
        self.workers.cancel();
        self.progress.try_set((Stage::Entries, 0.0));
    }
}

impl Pool for Crew {
    /// The detail of a worker's failure.
    type Error = String;

    async fn run<T: Task>(&self, stage: Stage, tasks: Vec<T>) -> Result<Vec<T::Output>, String> {
        let total: f64 = tasks.iter().map(|task| f64::from(task.size())).sum();
        let mut outputs: Vec<Option<T::Output>> = tasks.iter().map(|_| None).collect();
        let (sender, receiver) = oneshot::channel();
        let (mut sender, mut done, shown) = (Some(sender), 0.0, self.progress);
        shown.try_set((stage, 0.0));
        self.workers
            .run(tasks.into_iter().map(Batch), move |progress| {
                let end = match progress {
                    Progress::Report(_, Report::Advanced(amount)) => {
                        done += f64::from(amount);
                        shown.try_set((stage, done / total));
                        return;
                    }
                    Progress::Report(at, Report::Done(output)) => {
                        outputs[at] = Some(output);
                        return;
                    }
                    Progress::Finished => Ok(outputs.drain(..).flatten().collect()),
                    Progress::Failed(detail) => Err(detail),
                };
                let _unheard = sender.take().map(|sender| sender.send(end));
            });
        receiver.await.map_err(|cancelled| cancelled.to_string())?
    }
}
