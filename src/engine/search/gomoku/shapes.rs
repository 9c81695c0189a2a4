//! What a stone would make along one line, where five in a row wins. That is its [`Shape`], and it
//! depends only on the rule and the neighbouring squares on that line, so every case is precomputed
//! in a lookup table.

use std::sync::OnceLock;

use super::layout::{ALL_SLOTS, DISTANCES, NEAR_SLOTS};
use crate::engine::game::five::Line;
use crate::{FiveRule, Mark};

/// What a stone would make along one line, weakest first.
///
/// A four is one stone short of a five, a three one short of a four, and so on. An open four
/// cannot be blocked by one stone. The other open shapes lead to an open four,
/// and a wide shape does so in more ways than an open one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// An overline or two fours, which renju forbids to X. It sorts last, but that does not mean
    /// that it is the strongest.
    Foul,
}

impl Shape {
    pub const COUNT: usize = 13;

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
        Self::Foul,
    ];
}

/// What stands in a square's slots along one line. Each slot has a bit for X's stone and a bit for
/// O's, and has both if it is beyond the edge.
pub(crate) type Neighbours = u32;

const BITS_PER_SLOT: usize = Mark::BOTH.len();

/// The bits that stand for X's stones.
const X_BITS: Neighbours = 0x5555_5555;
/// The bits of the slots that lie before the square. Each opposite slot has the two bits above.
const BITS_BEFORE: Neighbours = 0x3333_3333;

/// Returns the same line, read from its other end.
pub(super) fn mirrored(line: Neighbours) -> Neighbours {
    ((line & BITS_BEFORE) << BITS_PER_SLOT) | ((line >> BITS_PER_SLOT) & BITS_BEFORE)
}

/// Returns the same line, with O's stones for X's and X's for O's.
pub(super) fn with_marks_swapped(line: Neighbours) -> Neighbours {
    ((line & X_BITS) << 1) | ((line >> 1) & X_BITS)
}

/// Returns the bit that stands for a stone in one slot.
pub(super) fn stone_bit(mark: Mark, slot: usize) -> Neighbours {
    1 << (BITS_PER_SLOT * slot + mark as usize)
}

/// Returns the bits that stand for the edge in one slot.
pub(super) fn edge_bits(slot: usize) -> Neighbours {
    stone_bit(Mark::X, slot) | stone_bit(Mark::O, slot)
}

/// Returns how many slots affect a shape under a rule.
pub(super) fn slots_under(rule: FiveRule) -> usize {
    if rule == FiveRule::Freestyle { NEAR_SLOTS } else { ALL_SLOTS }
}

/// Returns how many values [`Neighbours`] can have with `slots` slots.
pub(super) const fn neighbourhoods(slots: usize) -> usize {
    1 << (BITS_PER_SLOT * slots)
}

/// The shape that each mark would make, indexed by [`Neighbours`] and then by mark.
pub(crate) type ShapeTable = [[Shape; 2]];

/// Returns a rule's table, which is built lazily.
pub(crate) fn shapes_under(rule: FiveRule) -> &'static ShapeTable {
    const RULES: usize = FiveRule::ALL.len();
    static TABLES: [OnceLock<Vec<[Shape; 2]>>; RULES] = [const { OnceLock::new() }; RULES];
    TABLES[rule as usize].get_or_init(|| make_table(rule))
}

fn make_table(rule: FiveRule) -> Vec<[Shape; 2]> {
    let slots = slots_under(rule);
    let mut table = vec![[Shape::Dead; 2]; neighbourhoods(slots)];
    // Adding a stone makes the index larger, so in descending order every line that a shape depends
    // on has been computed already.
    for neighbours in (0..table.len() as Neighbours).rev() {
        if is_possible(neighbours, slots) {
            let shapes = Mark::BOTH.map(|mark| shape_of(neighbours, mark, rule, &table));
            table[neighbours as usize] = shapes;
        }
    }
    table
}

/// Returns whether a bit pattern can occur on a board: once a slot is off the board, every slot
/// further out must be too.
pub(super) fn is_possible(neighbours: Neighbours, slots: usize) -> bool {
    let edges = neighbours & (neighbours >> 1) & X_BITS;
    // The next slot out on the same side is two slots on.
    let behind_edges = (edges << (2 * BITS_PER_SLOT)) % neighbourhoods(slots) as Neighbours;
    behind_edges & !edges == 0
}

/// Classifies a line by the shapes that one more stone could make, which `known` has already.
fn shape_of(neighbours: Neighbours, mark: Mark, rule: FiveRule, known: &ShapeTable) -> Shape {
    let line = line_of(neighbours, mark, slots_under(rule));
    if line.wins(rule) {
        return Shape::Five;
    }
    let is_free = |&slot: &usize| neighbours & edge_bits(slot) == 0;
    let after = |stone: Mark, slot: usize| {
        known[(neighbours | stone_bit(stone, slot)) as usize][mark as usize]
    };
    let mut ways_to_make = [0; Shape::COUNT];
    for slot in (0..NEAR_SLOTS).filter(is_free) {
        ways_to_make[after(mark, slot) as usize] += 1;
    }

    let ways_to_five = ways_to_make[Shape::Five as usize];
    let can_foul = rule == FiveRule::Renju && mark == Mark::X;
    if can_foul && (line.is_overline() || (ways_to_five > 1 && line.fours() > 1)) {
        return Shape::Foul;
    }
    if ways_to_five == 0 {
        return lesser_shape(ways_to_make);
    }
    let mut blocks = (0..slots_under(rule)).filter(is_free);
    let can_be_blocked = blocks.any(|slot| after(mark.opponent(), slot) < Shape::Four);
    if can_be_blocked { Shape::Four } else { Shape::OpenFour }
}

fn line_of(neighbours: Neighbours, mark: Mark, slots: usize) -> Line {
    let mut line = Line::through_stone_of(mark);
    for (slot, &distance) in DISTANCES[..slots].iter().enumerate() {
        if neighbours & edge_bits(slot) != edge_bits(slot) {
            let has_stone = |&stone: &Mark| neighbours & stone_bit(stone, slot) != 0;
            line.add(distance, Mark::BOTH.into_iter().find(has_stone));
        }
    }
    line
}

/// Classifies a shape that is more than one stone short of a five.
fn lesser_shape(ways_to_make: [u8; Shape::COUNT]) -> Shape {
    let ways = |shape: Shape| ways_to_make[shape as usize];
    let open_threes = ways(Shape::OpenThree) + ways(Shape::WideThree);
    let open_twos = ways(Shape::OpenTwo) + ways(Shape::WideTwo);

    if ways(Shape::OpenFour) >= 2 {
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
