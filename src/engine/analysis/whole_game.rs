//! Analysing several positions of one game at once. A thread for each position does more than the
//! same threads do on one position after another, because none repeats another's work.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::thread;

use super::{Analysis, analyze_with};
use crate::engine::search::SearchLimits;
use crate::{Budget, Engine, Game};

impl Engine {
    /// [Analyzes](Self::analyze) the position that `game` had reached after each of `move_counts`,
    /// and returns the analyses in that order.
    ///
    /// Each position gets the budget's whole time. As many are searched at once as the budget has
    /// [threads](Budget::with_threads), and they share its memory.
    ///
    /// ```
    /// use tictactoe::{Budget, Engine, Game, Mark, Outcome, Rules};
    ///
    /// let game = Game::new(Rules::CLASSIC).after("b2".parse()?)?.after("b1".parse()?)?;
    /// let analyses = Engine::default().analyze_game(&game, &[1, 2], 1, &Budget::default());
    /// assert_eq!(analyses[0].value().map(|value| value.outcome()), Some(Outcome::Draw));
    /// assert_eq!(analyses[1].forced().map(|forced| forced.winner()), Some(Mark::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze_game(
        &mut self,
        game: &Game,
        move_counts: &[usize],
        lines: usize,
        budget: &Budget,
    ) -> Vec<Analysis> {
        let limits = SearchLimits::start(budget);
        let table = self.table_for(&game.rewound_to(0), &limits);
        let mut analyses = Vec::new();
        for batch in move_counts.chunks(limits.threads()) {
            let threads = NonZeroUsize::new(limits.threads() / batch.len());
            let share = budget
                .with_threads(threads.expect("a batch has no more positions than threads"))
                .with_memory(limits.memory() / batch.len());
            let analyze =
                |moves| analyze_with(table, &game.rewound_to(moves), lines, &share, |_| {});
            analyses.extend(in_parallel(batch, analyze));
        }
        analyses
    }
}

/// Runs `work` on each of `inputs` at once: on the first in this thread, and on the others in new
/// ones. If the system refuses a thread, this one does that work too.
fn in_parallel<T: Send>(inputs: &[usize], work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for &input in &inputs[1..] {
            threads.push((input, thread::Builder::new().spawn_scoped(scope, move || work(input))));
        }
        let mut results = vec![work(inputs[0])];
        for (input, thread) in threads {
            results.push(match thread {
                Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
                Err(_) => work(input),
            });
        }
        results
    })
}
