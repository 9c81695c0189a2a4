//! What a stone would make along all four lines through its square, where five in a row wins.
//!
//! The four [`Shape`]s are packed into one number, the square's *code*, with a digit in base
//! thirteen for each axis. Which axis has which shape does not matter to the game, so many codes
//! stand for the same *combination* of shapes.

use std::sync::LazyLock;

use super::layout::AXES;
use super::shapes::Shape;
use crate::{FiveRule, Mark};

const BASE: u16 = Shape::COUNT as u16;

/// What each axis's shape is multiplied by in a code.
pub(super) const PLACE_VALUES: [u16; AXES] = [1, BASE, BASE.pow(2), BASE.pow(3)];

const CODES: usize = Shape::COUNT.pow(AXES as u32);

/// The table is padded to a power of two, so that `code % TABLE_LENGTH` is a cheap way to show the
/// compiler that an index needs no bounds check.
const TABLE_LENGTH: usize = CODES.next_power_of_two();

/// The shapes on a square's four lines, with the strongest first.
pub(crate) type Combination = [Shape; AXES];

/// This one combination stands for every stone that is forbidden, or may be.
const FOUL: Combination = [Shape::Foul, Shape::Dead, Shape::Dead, Shape::Dead];

/// There are 1,365 ways to choose four of the twelve ordinary shapes, and [`FOUL`] is one more.
pub(crate) const COMBINATIONS: usize = 1_366;

/// The strongest threat that a stone would make. The variants are ordered from weakest to
/// strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    Nothing,
    /// An open two, a blocked three or a forbidden point, which threatens nothing but still affects
    /// the evaluation.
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

    fn of(shapes: Combination) -> Self {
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

/// Whether a stone may be placed. For anyone but X under renju, it always may.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Legality {
    /// The stone is legal, and no stone of the opponent's can change that.
    Sure,
    /// The stone makes two threes, and is forbidden if both are open under renju. A three is not
    /// open if every move that would make it an open four is a foul or makes five, and that takes
    /// the whole board to check.
    DoubleThree,
    Forbidden,
}

impl Legality {
    /// `shapes` are X's under renju.
    fn under_renju(shapes: Combination) -> Self {
        let count = |kinds: [Shape; 2]| shapes.iter().filter(|shape| kinds.contains(shape)).count();
        if shapes.contains(&Shape::Five) {
            Self::Sure
        } else if shapes.contains(&Shape::Foul) || count([Shape::Four, Shape::OpenFour]) > 1 {
            Self::Forbidden
        } else if count([Shape::OpenThree, Shape::WideThree]) > 1 {
            Self::DoubleThree
        } else {
            Self::Sure
        }
    }
}

/// What one player's stone would make on one square.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ThreatInfo {
    /// The index of its shapes among the [`combinations`].
    pub combination: u16,
    pub threat: Threat,
    pub legality: Legality,
}

/// A lookup table from a square's code to its [`ThreatInfo`].
pub(super) struct ThreatTable([ThreatInfo; TABLE_LENGTH]);

impl ThreatTable {
    pub fn get(&self, code: u16) -> ThreatInfo {
        self.0[usize::from(code) % TABLE_LENGTH]
    }
}

/// Returns a player's table, which is built lazily.
pub(super) fn threat_table_for(mark: Mark, rule: FiveRule) -> &'static ThreatTable {
    static ORDINARY: LazyLock<Box<ThreatTable>> = LazyLock::new(|| make_table(|_| Legality::Sure));
    static WITH_FOULS: LazyLock<Box<ThreatTable>> =
        LazyLock::new(|| make_table(Legality::under_renju));
    if rule == FiveRule::Renju && mark == Mark::X { &WITH_FOULS } else { &ORDINARY }
}

fn make_table(legality_of: fn(Combination) -> Legality) -> Box<ThreatTable> {
    let combinations = combinations();
    let index_of = |shapes: Combination| {
        combinations.binary_search(&shapes).expect("every combination is listed") as u16
    };
    let forbidden = ThreatInfo {
        combination: index_of(FOUL),
        threat: Threat::Minor,
        legality: Legality::Forbidden,
    };
    let mut table = Box::new(ThreatTable([forbidden; TABLE_LENGTH]));
    for code in 0..CODES {
        let legality = legality_of(combination_of(code));
        let shapes = without_fouls(combination_of(code));
        let threat = Threat::of(shapes);
        table.0[code] = match legality {
            Legality::Sure => ThreatInfo { combination: index_of(shapes), threat, legality },
            // Such a stone is seldom legal, so its threat is capped below unstoppable.
            Legality::DoubleThree => {
                ThreatInfo { threat: threat.min(Threat::FourAndThree), legality, ..forbidden }
            }
            Legality::Forbidden => forbidden,
        };
    }
    table
}

/// Returns every combination, in order.
pub(crate) fn combinations() -> Vec<Combination> {
    let mut all: Vec<_> = (0..CODES).map(combination_of).collect();
    all.retain(|&shapes| shapes == FOUL || !shapes.contains(&Shape::Foul));
    all.sort_unstable();
    all.dedup();
    all
}

/// A foul along one line makes nothing there, and matters only to the stone's legality.
fn without_fouls(shapes: Combination) -> Combination {
    strongest_first(shapes.map(|shape| if shape == Shape::Foul { Shape::Dead } else { shape }))
}

fn combination_of(code: usize) -> Combination {
    strongest_first(PLACE_VALUES.map(|place| Shape::ALL[code / usize::from(place) % Shape::COUNT]))
}

fn strongest_first(mut shapes: [Shape; AXES]) -> Combination {
    shapes.sort_unstable();
    shapes.reverse();
    shapes
}
