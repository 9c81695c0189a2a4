//! Keeping track of *segments*, the places on a grid where a line could stand. A segment is *live*
//! for a player while it holds none of the opponent's marks.

use crate::Rules;
use crate::engine::bits::set_bits;
use crate::engine::search::MoveIndex;

/// The score of a live segment that is nearly full, by the number of marks that it lacks.
const SCORE_BY_MISSING_MARKS: [i32; 5] = [0, 300, 40, 14, 2];

const WORD_BITS: usize = u64::BITS as usize;

/// As many squares in a row as it takes to win.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub first: MoveIndex,
    /// The difference between the numbers of two neighbouring squares of the segment.
    pub stride: MoveIndex,
    /// For each mark, how many stand in the segment.
    pub held: [u8; 2],
}

impl Segment {
    pub fn squares(self, line_length: usize) -> impl Iterator<Item = MoveIndex> {
        (0..line_length as MoveIndex).map(move |step| self.first + step * self.stride)
    }
}

/// One player's live segments, in groups by how many marks they hold. Segments are known by their
/// index.
#[derive(Clone)]
pub(super) struct LiveSegments {
    /// A bit set of segments for each group, concatenated.
    groups: Vec<u64>,
    words_per_group: usize,
    group_sizes: [u16; Rules::MAX_SIDE as usize + 1],
    /// The score of one segment in each group.
    segment_score: [i32; Rules::MAX_SIDE as usize + 1],
    total_score: i32,
}

impl LiveSegments {
    /// Returns the segments of an empty board, where all are live and hold nothing.
    pub fn new(segments: usize, line_length: usize) -> Self {
        let words_per_group = segments.div_ceil(WORD_BITS);
        let mut live = Self {
            groups: vec![0; words_per_group * (line_length + 1)],
            words_per_group,
            group_sizes: Default::default(),
            segment_score: Default::default(),
            total_score: 0,
        };
        for held in 1..=line_length {
            let for_being_nearly_full =
                SCORE_BY_MISSING_MARKS.get(line_length - held).unwrap_or(&0);
            live.segment_score[held] = held as i32 + for_being_nearly_full;
        }
        for segment in 0..segments {
            live.insert(segment, 0);
        }
        live
    }

    /// Puts a segment in the group of those that hold `held` marks.
    pub fn insert(&mut self, segment: usize, held: usize) {
        self.toggle(segment, held);
        self.group_sizes[held] += 1;
        self.total_score += self.segment_score[held];
    }

    /// Takes a segment out of the group of those that hold `held` marks.
    pub fn remove(&mut self, segment: usize, held: usize) {
        self.toggle(segment, held);
        self.group_sizes[held] -= 1;
        self.total_score -= self.segment_score[held];
    }

    /// Returns how many segments hold exactly `held` marks.
    pub fn number_holding(&self, held: usize) -> u16 {
        self.group_sizes[held]
    }

    /// Returns whether any segment holds exactly `held` marks.
    pub fn any_holding(&self, held: usize) -> bool {
        self.number_holding(held) > 0
    }

    /// Returns the segments that hold exactly `held` marks.
    pub fn holding(&self, held: usize) -> impl Iterator<Item = usize> {
        // Most groups are empty, and are not worth scanning.
        let words = if self.any_holding(held) { self.words_per_group } else { 0 };
        let start = held * self.words_per_group;
        let group = self.groups[start..start + words].iter().enumerate();
        group.flat_map(|(index, &word)| set_bits(word).map(move |bit| index * WORD_BITS + bit))
    }

    /// Returns the score of one segment that holds `held` marks.
    pub fn score_of_segment(&self, held: usize) -> i32 {
        self.segment_score[held]
    }

    /// Returns the score of all the segments together.
    pub fn total_score(&self) -> i32 {
        self.total_score
    }

    fn toggle(&mut self, segment: usize, held: usize) {
        self.groups[held * self.words_per_group + segment / WORD_BITS] ^=
            1 << (segment % WORD_BITS);
    }
}
