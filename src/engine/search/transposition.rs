//! A transposition table: what is known about positions that were reached before.

use super::{Clock, INFINITY, Move, Score};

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

#[derive(Default)]
pub(crate) struct Table {
    entries: Vec<Entry>,
}

impl Table {
    const MIN_ENTRIES: u64 = 16;

    /// Clearing a table takes time, so it is no larger than the position and the clock can fill.
    /// It takes a third of the memory at most.
    fn size_for(free_squares: u16, clock: &Clock) -> usize {
        let wanted = (clock.reach() / 4).min(4 << free_squares.min(32)).next_power_of_two();
        let allowed = (clock.memory() / 3 / size_of::<Entry>()) as u64;
        (1 << wanted.min(allowed).max(Self::MIN_ENTRIES).ilog2()) as usize
    }

    pub fn new(free_squares: u16, clock: &Clock) -> Self {
        Self { entries: vec![Entry::default(); Self::size_for(free_squares, clock)] }
    }

    /// Makes it fit for a search, and says whether it has kept what it knew.
    pub fn prepare(&mut self, free_squares: u16, clock: &Clock) -> bool {
        let bytes = size_of_val(&self.entries[..]);
        let fits = self.entries.len() >= Self::size_for(free_squares, clock)
            && bytes <= clock.memory() / 3;
        if !fits {
            self.entries = Vec::new();
            *self = Self::new(free_squares, clock);
        }
        fits
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.slot(key)]).filter(|entry| entry.key == key)
    }

    /// Stores the `score` that a search with `window` returned.
    pub(super) fn put(&mut self, key: u64, depth: u16, window: Window, score: Score, best: Move) {
        let at_least = if score > window.alpha { score } else { -INFINITY };
        let at_most = if score < window.beta { score } else { INFINITY };
        let slot = self.slot(key);
        self.entries[slot] = Entry { key, at_least, at_most, depth, best };
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}
