//! The lab's batches of duels, as jobs.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::duel::field::batch::Task;

/// How many reports of progress a task sends at most.
const REPORTS: u32 = 50;

#[derive(Serialize, Deserialize)]
pub struct Batch<T>(pub T);

#[derive(Serialize, Deserialize)]
pub enum Report<Output> {
    /// This much more of the task's size is done.
    Advanced(u32),
    Done(Output),
}

impl<T: Task> Job for Batch<T> {
    const NAME: &'static str = T::NAME;
    type Report = Report<T::Output>;

    fn run(self, report: &mut dyn FnMut(Self::Report)) {
        let step = self.0.size().div_ceil(REPORTS);
        let mut untold = 0;
        let output = self.0.run(&mut |amount| {
            untold += amount;
            if untold >= step {
                report(Report::Advanced(std::mem::take(&mut untold)));
            }
        });
        report(Report::Done(output));
    }
}
