//! How each rung plays on a board that is too large to solve.
//!
//! The numbers are fitted so that each rung scores between 53% and 80% against the one below.
//! `cargo bench --bench ladder` measures that.

use super::Rung;
use crate::Rules;
use crate::engine::game::Goal;
use crate::engine::search::Eval;
use Skill::{Hard, Heuristic, Search};

#[derive(Debug, Clone, Copy)]
pub(super) enum Skill {
    /// The rung does not search. `attention` is the probability, in percent, that it notices a line
    /// near the last move.
    Heuristic { attention: u8 },
    /// The rung searches this many nodes, and adds up to `noise` to each move's eval.
    Search { nodes: u64, noise: Eval },
    /// The rung uses all of Hard's searches, for this many nodes.
    Hard { nodes: u64 },
}

const RUNG_COUNT: usize = Rung::HIGHEST.number() as usize;

const ULTIMATE: [Skill; RUNG_COUNT] = [
    Heuristic { attention: 4 },
    Heuristic { attention: 15 },
    Heuristic { attention: 28 },
    Heuristic { attention: 42 },
    Heuristic { attention: 56 },
    Heuristic { attention: 70 },
    Heuristic { attention: 85 },
    Heuristic { attention: 100 },
    Search { nodes: 128, noise: 750 },
    Search { nodes: 128, noise: 490 },
    Search { nodes: 128, noise: 330 },
    Search { nodes: 128, noise: 210 },
    Search { nodes: 128, noise: 115 },
    Search { nodes: 280, noise: 95 },
    Search { nodes: 600, noise: 70 },
    Search { nodes: 1_800, noise: 40 },
    Hard { nodes: 6_000 },
    Hard { nodes: 25_000 },
    Hard { nodes: 120_000 },
    Hard { nodes: 600_000 },
];

/// These are fitted on gomoku, and serve every board on which a line wins.
const IN_A_ROW: [Skill; RUNG_COUNT] = [
    Heuristic { attention: 3 },
    Heuristic { attention: 9 },
    Heuristic { attention: 16 },
    Heuristic { attention: 23 },
    Heuristic { attention: 31 },
    Heuristic { attention: 40 },
    Heuristic { attention: 50 },
    Heuristic { attention: 61 },
    Heuristic { attention: 72 },
    Heuristic { attention: 82 },
    Heuristic { attention: 91 },
    Heuristic { attention: 97 },
    Search { nodes: 128, noise: 2_300 },
    Search { nodes: 128, noise: 1_080 },
    Search { nodes: 128, noise: 395 },
    Search { nodes: 280, noise: 220 },
    Search { nodes: 800, noise: 100 },
    Hard { nodes: 3_000 },
    Hard { nodes: 20_000 },
    Hard { nodes: 200_000 },
];

pub(super) fn of(rung: Rung, rules: Rules) -> Skill {
    let skills = match rules.goal() {
        Goal::LineOfBoards | Goal::LineOrMostBoards => &ULTIMATE,
        Goal::MakeLine | Goal::MakeFive(_) | Goal::AvoidLine => &IN_A_ROW,
    };
    skills[usize::from(rung.number() - Rung::LOWEST.number())]
}
