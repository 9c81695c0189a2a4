//! What a stone would make along one line, where five in a row wins. That is its [`Shape`], and it
//! depends only on the eight squares within reach on that line, so every case is worked out once.

use std::sync::LazyLock;

use super::layout::{REACH, SLOTS};
use crate::Mark;

/// What a stone would make along one line, weakest first.
///
/// A four is one stone short of a five, a three one short of a four, and so on. An open four has
/// two ways to make five, so that it cannot be blocked. The other open shapes lead to an open four,
/// and a wide shape does so in more ways than an open one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// There is no room for five.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub const COUNT: usize = 12;

    /// Every shape, in the order of `shape as usize`.
    pub const ALL: [Self; Self::COUNT] = [
        Self::Dead,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];
}

/// What stands on the eight squares within reach of a square, along one line. The low byte has a
/// bit for each of X's stones and the high byte for O's. A square beyond the edge has both bits
/// set.
pub(super) type Neighbours = u16;

/// Returns the bit that stands for a stone in one of the eight slots.
pub(super) fn stone_bit(mark: Mark, slot: usize) -> Neighbours {
    1 << (slot + SLOTS * mark as usize)
}

const NEIGHBOURHOODS: usize = 1 << Neighbours::BITS;

/// The shape that each mark would make, indexed by [`Neighbours`] and then by mark.
pub(super) type ShapeTable = [[Shape; 2]; NEIGHBOURHOODS];

pub(super) static SHAPES: LazyLock<Box<ShapeTable>> = LazyLock::new(|| {
    let one_sided = one_sided_shapes();
    let mut table = Box::new([[Shape::Dead; 2]; NEIGHBOURHOODS]);
    for neighbours in 0..=Neighbours::MAX {
        let [x_bits, o_bits] = neighbours.to_le_bytes();
        let for_x = one_sided[index_of(x_bits & !o_bits, o_bits)];
        let for_o = one_sided[index_of(o_bits & !x_bits, x_bits)];
        table[usize::from(neighbours)] = [for_x, for_o];
    }
    table
});

/// Returns the index of a line with one player's `own` stones, and the squares `blocked` for them.
fn index_of(own: u8, blocked: u8) -> usize {
    u16::from_le_bytes([own, blocked]).into()
}

/// Returns one player's shape for every line, by [`index_of`].
fn one_sided_shapes() -> Vec<Shape> {
    let mut shapes = vec![Shape::Dead; NEIGHBOURHOODS];
    // A further stone makes `own` larger, so counting down meets each line after all that follow
    // it.
    for own in (0..=u8::MAX).rev() {
        for blocked in (0..=u8::MAX).filter(|blocked| blocked & own == 0) {
            let mut ways_to_make = [0; Shape::COUNT];
            for slot in 0..SLOTS {
                let stone = 1 << slot;
                if (own | blocked) & stone == 0 {
                    let next = shapes[index_of(own | stone, blocked)];
                    ways_to_make[next as usize] += 1;
                }
            }
            shapes[index_of(own, blocked)] = classify(own, ways_to_make);
        }
    }
    shapes
}

/// Names a line's shape by the shapes that one more stone could make, and in how many ways.
fn classify(own: u8, ways_to_make: [u8; Shape::COUNT]) -> Shape {
    // The square itself has no slot, so any four slots in a row make five with it.
    const FOUR_SLOTS: u8 = 0b1111;
    let is_five = (0..=REACH).any(|start| (own >> start) & FOUR_SLOTS == FOUR_SLOTS);
    let ways = |shape: Shape| ways_to_make[shape as usize];
    let open_threes = ways(Shape::OpenThree) + ways(Shape::WideThree);
    let open_twos = ways(Shape::OpenTwo) + ways(Shape::WideTwo);

    if is_five {
        Shape::Five
    } else if ways(Shape::Five) >= 2 {
        Shape::OpenFour
    } else if ways(Shape::Five) >= 1 {
        Shape::Four
    } else if ways(Shape::OpenFour) >= 2 {
        Shape::WideThree
    } else if ways(Shape::OpenFour) >= 1 {
        Shape::OpenThree
    } else if ways(Shape::Four) >= 1 {
        Shape::Three
    } else if open_threes >= 3 {
        Shape::WideTwo
    } else if open_threes >= 1 {
        Shape::OpenTwo
    } else if ways(Shape::Three) >= 1 {
        Shape::Two
    } else if open_twos >= 1 {
        Shape::OpenOne
    } else if ways(Shape::Two) >= 1 {
        Shape::One
    } else {
        Shape::Dead
    }
}
