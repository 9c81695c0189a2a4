//! A transposition table: what is known about positions that were reached before.

use std::time::Duration;

use super::{INFINITY, Move, Score};

/// The scores between which a search has to be exact.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The same window as the opponent sees it.
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    at_least: Score,
    at_most: Score,
    pub depth: u16,
    pub best: Move,
}

impl Entry {
    /// The stored score, if it is all that a search with this window needs.
    pub fn settles(&self, window: Window) -> Option<Score> {
        if self.at_least >= window.beta || self.at_least == self.at_most {
            Some(self.at_least)
        } else {
            (self.at_most <= window.alpha).then_some(self.at_most)
        }
    }
}

pub(super) struct Table {
    entries: Vec<Entry>,
}

impl Table {
    /// 16 MiB.
    const MAX_ENTRIES: u128 = 1 << 20;
    const MIN_ENTRIES: u128 = 16;
    const ENTRIES_PER_MILLISECOND: u128 = 1024;

    /// Clearing a table takes time, so it is no larger than the position and the time can fill.
    pub fn new(free_squares: u16, time: Duration) -> Self {
        let by_position = 4 << free_squares.min(32);
        let by_time = time.as_millis() * Self::ENTRIES_PER_MILLISECOND;
        let size = by_time.min(by_position).clamp(Self::MIN_ENTRIES, Self::MAX_ENTRIES);
        Self { entries: vec![Entry::default(); (size as usize).next_power_of_two()] }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.slot(key)]).filter(|entry| entry.key == key)
    }

    /// Stores the `score` that a search with `window` returned.
    pub fn put(&mut self, key: u64, depth: u16, window: Window, score: Score, best: Move) {
        let at_least = if score > window.alpha { score } else { -INFINITY };
        let at_most = if score < window.beta { score } else { INFINITY };
        let slot = self.slot(key);
        self.entries[slot] = Entry { key, at_least, at_most, depth, best };
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}
