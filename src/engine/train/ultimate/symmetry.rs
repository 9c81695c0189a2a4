//! Data augmentation for Ultimate, by its eight rotations and reflections. Each gives a position of
//! the same value, so one game yields eight times as many samples.

use super::Sample;
use crate::Mark;
use crate::engine::bits::set_bits;
use crate::engine::game::ultimate::{ALL_NINE, BOARDS, Ultimate};
use crate::engine::search::ultimate::{pack, unpack};

/// One rotation or reflection of a 3x3 board. The same one applies to the small boards and to their
/// cells.
pub(super) struct Symmetry {
    /// Where each of the nine places goes.
    places: [usize; BOARDS],
    /// What each mask of places becomes.
    masks: Vec<u16>,
}

impl Symmetry {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for transposes in [false, true] {
            for rows in [[0, 1, 2], [2, 1, 0]] {
                for columns in [[0, 1, 2], [2, 1, 0]] {
                    let places = std::array::from_fn(|place| {
                        let row = rows[place / 3];
                        let column = columns[place % 3];
                        if transposes { column * 3 + row } else { row * 3 + column }
                    });
                    all.push(Self::new(places));
                }
            }
        }
        all
    }

    fn new(places: [usize; BOARDS]) -> Self {
        let image = |mask: u16| set_bits(mask).map(|place| 1 << places[place]).sum();
        Self { places, masks: (0..=ALL_NINE).map(image).collect() }
    }

    pub fn apply(&self, sample: &Sample) -> Sample {
        let (board, cell) = unpack(sample.best);
        let best = pack(self.places[board], self.places[cell]);
        Sample { boards: self.image_of(&sample.boards), best, ..*sample }
    }

    fn image_of(&self, boards: &Ultimate) -> Ultimate {
        let image = |mask: u16| self.masks[usize::from(mask)];
        let mut cells = [[0; BOARDS]; 2];
        for mark in Mark::BOTH {
            for (board, &new_board) in self.places.iter().enumerate() {
                cells[mark as usize][new_board] = image(boards.cells[mark as usize][board]);
            }
        }
        Ultimate {
            cells,
            won: boards.won.map(image),
            closed: image(boards.closed),
            playable: image(boards.playable),
        }
    }
}
