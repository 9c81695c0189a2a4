//! Keeps the background job in sync with the task that the current screen needs.

use crate::app::screens::state::{Message, State};
use crate::app::{App, Effect};
use crate::coach::{Answer, Job, Task};

impl App {
    /// Starts or cancels the background job, so that it is always the one that the screen wants. No
    /// screen then has to remember to cancel a search.
    pub fn sync_thinking(&mut self) {
        let wanted = self.screen.task(&self.model);
        let running = self.job.as_ref().map(|job| &job.task);
        if wanted.as_ref() == running {
            return;
        }
        let Some(task) = wanted else {
            self.job = None;
            self.model.effects.push(Effect::StopThinking);
            return;
        };

        self.last_job_revision += 1;
        let mut job =
            Job { task, revision: self.last_job_revision, not_before: None, not_after: None };
        if matches!(job.task, Task::CpuMove(..) | Task::Swap2Move(..) | Task::Judge(..)) {
            let series = &self.model.table.series;
            let now = self.model.now;
            job.not_before = Some(now + series.pause_before_mark(now));
            job.not_after = series.time_for_move(now).map(|time| now + time);
        }
        self.job = Some(job.clone());
        self.model.effects.push(Effect::Think(job));
    }

    /// Gives an answer to the current screen, unless its job has been cancelled since.
    pub fn handle_answer(&mut self, revision: u64, answer: Answer) {
        if self.job.as_ref().is_some_and(|job| job.revision == revision) {
            self.job = None;
            self.notify_screen(Message::Answer(answer));
        }
    }
}
