//! Keeping track of *lanes*, the places on a grid where a line could stand. A lane is *live* for a
//! player while it holds none of the opponent's marks.

use crate::Rules;
use crate::engine::bits::set_bits;
use crate::engine::search::Move;

/// The worth of a live lane that is nearly full, by the number of marks that it lacks.
const WORTH_BY_LACKING: [i32; 5] = [0, 300, 40, 14, 2];

const WORD_BITS: usize = u64::BITS as usize;

/// As many squares in a row as it takes to win.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub first: Move,
    /// The difference between the numbers of two neighbouring squares of the lane.
    pub stride: Move,
    /// For each mark, how many stand in the lane.
    pub held: [u8; 2],
}

impl Lane {
    pub fn squares(self, line_length: usize) -> impl Iterator<Item = Move> {
        (0..line_length as Move).map(move |step| self.first + step * self.stride)
    }
}

/// One player's live lanes, in groups by how many marks they hold. Lanes are known by their index.
#[derive(Clone)]
pub(super) struct LiveLanes {
    /// A bit set of lanes for each group, one after another.
    groups: Vec<u64>,
    words_per_group: usize,
    group_sizes: [u16; Rules::MAX_SIDE as usize + 1],
    /// The worth of one lane in each group.
    lane_worth: [i32; Rules::MAX_SIDE as usize + 1],
    total_worth: i32,
}

impl LiveLanes {
    /// Returns the lanes of an empty board, where all are live and hold nothing.
    pub fn new(lanes: usize, line_length: usize) -> Self {
        let words_per_group = lanes.div_ceil(WORD_BITS);
        let mut live = Self {
            groups: vec![0; words_per_group * (line_length + 1)],
            words_per_group,
            group_sizes: Default::default(),
            lane_worth: Default::default(),
            total_worth: 0,
        };
        for held in 1..=line_length {
            let for_being_nearly_full = WORTH_BY_LACKING.get(line_length - held).unwrap_or(&0);
            live.lane_worth[held] = held as i32 + for_being_nearly_full;
        }
        for lane in 0..lanes {
            live.insert(lane, 0);
        }
        live
    }

    /// Puts a lane in the group of those that hold `held` marks.
    pub fn insert(&mut self, lane: usize, held: usize) {
        self.toggle(lane, held);
        self.group_sizes[held] += 1;
        self.total_worth += self.lane_worth[held];
    }

    /// Takes a lane out of the group of those that hold `held` marks.
    pub fn remove(&mut self, lane: usize, held: usize) {
        self.toggle(lane, held);
        self.group_sizes[held] -= 1;
        self.total_worth -= self.lane_worth[held];
    }

    /// Returns how many lanes hold exactly `held` marks.
    pub fn number_holding(&self, held: usize) -> u16 {
        self.group_sizes[held]
    }

    /// Returns whether any lane holds exactly `held` marks.
    pub fn any_holding(&self, held: usize) -> bool {
        self.number_holding(held) > 0
    }

    /// Returns the lanes that hold exactly `held` marks.
    pub fn holding(&self, held: usize) -> impl Iterator<Item = usize> {
        // Most groups are empty, and are not worth scanning.
        let words = if self.any_holding(held) { self.words_per_group } else { 0 };
        let start = held * self.words_per_group;
        let group = self.groups[start..start + words].iter().enumerate();
        group.flat_map(|(index, &word)| set_bits(word).map(move |bit| index * WORD_BITS + bit))
    }

    /// Returns the worth of one lane that holds `held` marks.
    pub fn worth_of_lane(&self, held: usize) -> i32 {
        self.lane_worth[held]
    }

    /// Returns the worth of all the lanes together.
    pub fn total_worth(&self) -> i32 {
        self.total_worth
    }

    fn toggle(&mut self, lane: usize, held: usize) {
        self.groups[held * self.words_per_group + lane / WORD_BITS] ^= 1 << (lane % WORD_BITS);
    }
}
