//! Thinks off the event loop, one job at a time.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use tictactoe::Budget;

use crate::app::Event;
use crate::coach::{Job, Task, ThinkOptions};

/// The CPU's mark comes no sooner than this after yours, so that both moves can be seen.
const CPU_PAUSE: Duration = Duration::from_millis(300);

pub struct Worker {
    think_options: ThinkOptions,
    jobs: Sender<(Job, Budget)>,
    running: Option<Budget>,
}

impl Worker {
    /// The thread takes the name of the one that starts it, and ends when the worker is dropped.
    pub fn start(
        think_options: ThinkOptions,
        deliver: impl Fn(Event) + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let name = thread::current().name().unwrap_or_default().to_owned();
        thread::Builder::new().name(name).spawn(move || work(think_options, &queue, deliver))?;
        Ok(Self { think_options, jobs, running: None })
    }

    pub fn think(&mut self, job: Job) {
        self.stop();
        let budget = self.running.insert(self.think_options.budget());
        // The thread outlives this sender unless it has panicked, which is reported there.
        let _ = self.jobs.send((job, budget.clone()));
    }

    pub fn stop(&mut self) {
        if let Some(budget) = self.running.take() {
            budget.cancel();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}

fn work(think_options: ThinkOptions, queue: &Receiver<(Job, Budget)>, deliver: impl Fn(Event)) {
    let mut next = queue.recv().ok();
    while let Some(oldest) = next {
        let (job, budget) = queue.try_iter().last().unwrap_or(oldest);
        let started = Instant::now();
        let answer = think_options.answer(&job, &budget);
        let pause = if matches!(job.task, Task::CpuMove(_)) { CPU_PAUSE } else { Duration::ZERO };
        next = match queue.recv_timeout(pause.saturating_sub(started.elapsed())) {
            Err(RecvTimeoutError::Timeout) => {
                deliver(Event::Answer(job.revision, answer));
                queue.recv().ok()
            }
            superseding => superseding.ok(),
        };
    }
}
