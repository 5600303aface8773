//! A pool of native threads.

use std::convert::Infallible;
use std::num::NonZero;
use std::pin::pin;
use std::sync::Mutex;
use std::task::{Context, Poll, Waker};
use std::thread;

use super::batch::{Pool, Stage, Task};

#[derive(Clone, Copy, Debug)]
pub struct Threads(pub NonZero<usize>);

impl Threads {
    /// One thread for each core.
    pub fn all() -> Self {
        Self(thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN))
    }

    /// The result of work on this pool, which blocks where another would wait.
    pub fn finish<T>(&self, work: impl Future<Output = Result<T, Infallible>>) -> T {
        match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Ok(result)) => result,
            Poll::Pending => unreachable!("threads are joined, never awaited"),
        }
    }
}

impl Pool for Threads {
    type Error = Infallible;

    async fn run<T: Task>(&self, _: Stage, tasks: Vec<T>) -> Result<Vec<T::Output>, Infallible> {
        let mut outputs: Vec<Option<T::Output>> = tasks.iter().map(|_| None).collect();
        let queue = Mutex::new(tasks.into_iter().zip(&mut outputs));
        let next = || queue.lock().expect("no task runs under the lock").next();
        thread::scope(|scope| {
            for _ in 0..self.0.get() {
                scope.spawn(|| {
                    while let Some((task, output)) = next() {
                        *output = Some(task.run(&mut |_| ()));
                    }
                });
            }
        });
        drop(queue);
        Ok(outputs.into_iter().flatten().collect())
    }
}
