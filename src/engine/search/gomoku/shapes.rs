//! What a stone would make, where five in a row wins: in one direction a [`Shape`], and in all
//! four together a [`Prospect`].

use std::sync::LazyLock;

/// Each is one stone short of the next of its kind. An open shape can become an open four, and a
/// wide one in more ways than it needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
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

use Shape::*;

pub(crate) const SHAPES: usize = 12;
const ALL: [Shape; SHAPES] =
    [Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour, Five];
/// What a direction's shape is multiplied by in a square's code.
pub(super) const PLACES: [u16; 4] = [1, 12, 144, 1728];
pub(super) const CODES: usize = SHAPES.pow(4).next_power_of_two();

/// The eight squares in line with one: a bit for X's stones, and eight bits higher for O's. Beyond
/// the edge both are set.
pub(super) type Neighbours = u16;

/// The shape for X and for O, by neighbours.
pub(super) static SHAPE_OF: LazyLock<Box<[[Shape; 2]; 1 << 16]>> = LazyLock::new(|| {
    let mut by_sides = vec![Dead; 1 << 16];
    // A stone raises a mask, so counting down meets each line after all that follow from it.
    for own in (0..=u8::MAX).rev() {
        for blocked in (0..=u8::MAX).filter(|blocked| blocked & own == 0) {
            let free = (0..8).map(|bit| 1 << bit).filter(|bit| (own | blocked) & bit == 0);
            let mut next = [0; SHAPES];
            free.for_each(|bit| next[by_sides[index(own | bit, blocked)] as usize] += 1);
            by_sides[index(own, blocked)] = shape(own, next);
        }
    }
    let mut table = Box::new([[Dead; 2]; 1 << 16]);
    for (neighbours, both) in (0..=u16::MAX).zip(table.iter_mut()) {
        let [x, o] = neighbours.to_le_bytes();
        *both = [by_sides[index(x & !o, o)], by_sides[index(o & !x, x)]];
    }
    table
});

fn index(own: u8, blocked: u8) -> usize {
    u16::from_le_bytes([own, blocked]).into()
}

/// `next` counts the shapes that one more stone could make.
fn shape(own: u8, next: [u8; SHAPES]) -> Shape {
    let ways = |shapes: &[Shape]| shapes.iter().map(|&shape| next[shape as usize]).sum::<u8>();
    if (0..=4).any(|start| own >> start & 0xf == 0xf) {
        return Five;
    }
    let steps: [(&[Shape], u8, Shape); 10] = [
        (&[Five], 2, OpenFour),
        (&[Five], 1, Four),
        (&[OpenFour], 2, WideThree),
        (&[OpenFour], 1, OpenThree),
        (&[Four], 1, Three),
        (&[OpenThree, WideThree], 3, WideTwo),
        (&[OpenThree, WideThree], 1, OpenTwo),
        (&[Three], 1, Two),
        (&[OpenTwo, WideTwo], 1, OpenOne),
        (&[Two], 1, One),
    ];
    steps.into_iter().find(|(makes, least, _)| ways(makes) >= *least).map_or(Dead, |step| step.2)
}

/// The most pressing thing that a stone would make.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    Nothing,
    /// Enough to be worth a look.
    Shape,
    OpenThree,
    /// A four that leads to no further one.
    BareFour,
    Four,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

pub(super) const THREATS: usize = 7;

/// A square's four shapes for one player.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Prospect {
    /// Its place among the [`combinations`].
    pub combination: u16,
    pub threat: Threat,
}

/// Every set of four shapes, each strongest first.
pub(crate) fn combinations() -> Vec<[Shape; 4]> {
    let mut all = Vec::from_iter((0..SHAPES.pow(4)).map(shapes_of));
    all.sort_unstable();
    all.dedup();
    all
}

fn shapes_of(code: usize) -> [Shape; 4] {
    let mut shapes = PLACES.map(|place| ALL[code / usize::from(place) % SHAPES]);
    shapes.sort_unstable_by(|a, b| b.cmp(a));
    shapes
}

/// By a square's code. Its length is a power of two, so that an index needs no check.
pub(super) static PROSPECT_OF: LazyLock<Box<[Prospect; CODES]>> = LazyLock::new(|| {
    let combinations = combinations();
    let mut table = Box::new([Prospect { combination: 0, threat: Threat::Nothing }; CODES]);
    for (code, prospect) in table.iter_mut().enumerate().take(SHAPES.pow(4)) {
        let shapes = shapes_of(code);
        prospect.combination = combinations.binary_search(&shapes).unwrap_or_default() as u16;
        prospect.threat = match shapes {
            [Five, ..] => Threat::Five,
            [OpenFour, ..] | [Four, Four, ..] => Threat::Unstoppable,
            [Four, second, ..] if second >= Three => Threat::Four,
            [Four, ..] => Threat::BareFour,
            [OpenThree | WideThree, ..] => Threat::OpenThree,
            [first, ..] if first >= OpenTwo => Threat::Shape,
            _ => Threat::Nothing,
        };
    }
    table
});
