//! The standings, as their list shows them: board by board, and kept up to date.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tictactoe::Rules;

use crate::app::{Effect, Model};
use crate::club::{ClubRequest, Ranking};

/// The standings take longer to work out the more rows they have, and so are asked for less often.
const REST_PER_ROW: Duration = Duration::from_micros(200);

#[derive(Debug)]
pub struct Standings {
    /// The club's own list, which all its visitors share.
    best_first: Arc<[Ranking]>,
    /// Each row is a rank on its own board, and an index into `best_first`.
    rows: Vec<(usize, usize)>,
    asked_at: Instant,
    /// Whether the club has changed since the standings were asked for.
    may_be_stale: bool,
}

impl Standings {
    /// Lists the standings board by board, beginning with the menu's.
    pub fn new(best_first: Arc<[Ranking]>, model: &Model) -> Self {
        let mut boards: Vec<(Rules, Vec<usize>)> = Vec::new();
        for (index, ranking) in best_first.iter().enumerate() {
            match boards.iter_mut().find(|(rules, _)| *rules == ranking.rules) {
                Some((_, indices)) => indices.push(index),
                None => boards.push((ranking.rules, vec![index])),
            }
        }
        boards.sort_by_cached_key(|(rules, _)| (*rules != model.settings.rules, rules.to_string()));
        let rows = boards.into_iter().flat_map(|(_, indices)| (1..).zip(indices)).collect();
        Self { best_first, rows, asked_at: model.now, may_be_stale: false }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// Returns a row's rank on its own board, and its ranking.
    pub fn row(&self, index: usize) -> Option<(usize, &Ranking)> {
        let &(rank, index) = self.rows.get(index)?;
        Some((rank, &self.best_first[index]))
    }

    pub fn position(&self, is_wanted: impl Fn(&Ranking) -> bool) -> Option<usize> {
        self.rows.iter().position(|&(_, index)| is_wanted(&self.best_first[index]))
    }

    pub fn are_made_from(&self, best_first: &Arc<[Ranking]>) -> bool {
        Arc::ptr_eq(&self.best_first, best_first)
    }

    pub fn note_change_at_club(&mut self, model: &mut Model) {
        self.may_be_stale = true;
        self.ask_if_due(model);
    }

    /// Returns when the standings are to be asked for again.
    pub fn deadline(&self) -> Option<Instant> {
        let rest = REST_PER_ROW * self.rows.len() as u32;
        self.may_be_stale.then_some(self.asked_at + rest)
    }

    pub fn ask_if_due(&mut self, model: &mut Model) {
        if self.deadline().is_some_and(|deadline| deadline <= model.now) {
            self.may_be_stale = false;
            self.asked_at = model.now;
            model.effects.push(Effect::Club(ClubRequest::Standings));
        }
    }
}
