//! What a stone would make along all four lines through its square, where five in a row wins.
//!
//! The four [`Shape`]s are kept as one number, the square's *code*, with a digit in base twelve for
//! each axis. Which axis has which shape does not matter to the game, so many codes stand for the
//! same *combination* of shapes.

use std::sync::LazyLock;

use super::layout::AXES;
use super::shapes::Shape;

const BASE: u16 = Shape::COUNT as u16;

/// What each axis's shape is multiplied by in a code.
pub(super) const PLACE_VALUES: [u16; AXES] = [1, BASE, BASE.pow(2), BASE.pow(3)];

const CODES: usize = Shape::COUNT.pow(AXES as u32);

/// The table is longer than it need be, so that `code % TABLE_LENGTH` is a cheap way to show the
/// compiler that an index needs no bounds check.
const TABLE_LENGTH: usize = CODES.next_power_of_two();

/// The most pressing thing that a stone would make, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    Nothing,
    /// An open two or a blocked three, which threatens nothing yet but is worth a look.
    Minor,
    OpenThree,
    /// A four that makes no three on another line.
    BareFour,
    /// A four that also makes a three, and so leads on to another four.
    FourAndThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

impl Threat {
    pub(super) const COUNT: usize = Self::Five as usize + 1;

    /// `shapes` are sorted with the strongest first.
    fn of(shapes: [Shape; AXES]) -> Self {
        match shapes {
            [Shape::Five, ..] => Self::Five,
            [Shape::OpenFour, ..] | [Shape::Four, Shape::Four, ..] => Self::Unstoppable,
            [Shape::Four, second, ..] if second >= Shape::Three => Self::FourAndThree,
            [Shape::Four, ..] => Self::BareFour,
            [Shape::OpenThree | Shape::WideThree, ..] => Self::OpenThree,
            [first, ..] if first >= Shape::OpenTwo => Self::Minor,
            _ => Self::Nothing,
        }
    }
}

/// What one player's stone would make on one square.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Prospect {
    /// The index of its shapes among the [`combinations`].
    pub combination: u16,
    pub threat: Threat,
}

/// The prospect for each code.
pub(super) struct ProspectTable([Prospect; TABLE_LENGTH]);

impl ProspectTable {
    pub fn get(&self, code: u16) -> Prospect {
        self.0[usize::from(code) % TABLE_LENGTH]
    }
}

pub(super) static PROSPECTS: LazyLock<Box<ProspectTable>> = LazyLock::new(|| {
    let combinations = combinations();
    let unused = Prospect { combination: 0, threat: Threat::Nothing };
    let mut table = Box::new(ProspectTable([unused; TABLE_LENGTH]));
    for code in 0..CODES {
        let shapes = combination_of(code);
        let index = combinations.binary_search(&shapes).expect("every combination is listed");
        table.0[code] = Prospect { combination: index as u16, threat: Threat::of(shapes) };
    }
    table
});

/// Returns every combination of four shapes in order, each with its strongest shape first.
pub(crate) fn combinations() -> Vec<[Shape; AXES]> {
    let mut all: Vec<_> = (0..CODES).map(combination_of).collect();
    all.sort_unstable();
    all.dedup();
    all
}

fn combination_of(code: usize) -> [Shape; AXES] {
    let mut shapes = PLACE_VALUES.map(|place| Shape::ALL[code / usize::from(place) % Shape::COUNT]);
    shapes.sort_unstable();
    shapes.reverse();
    shapes
}
