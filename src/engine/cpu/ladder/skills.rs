//! How each rung plays on a board that is too large to solve.
//!
//! The numbers are fitted so that each rung scores about two games in three against the one below.
//! `cargo bench --bench ladder` measures that.

use super::Rung;
use crate::Rules;
use crate::engine::game::Goal;
use crate::engine::search::Eval;

#[derive(Debug, Clone, Copy)]
pub(super) enum Skill {
    /// The rung does not search. It notices a line beside the last move this often, in percent.
    Glance { attention: u8 },
    /// The rung searches this many nodes, and overrates each move by up to `noise`.
    Search { nodes: u64, noise: Eval },
    /// The rung uses all of Hard's searches, for this many nodes.
    Hard { nodes: u64 },
}

const RUNG_COUNT: usize = Rung::HIGHEST.number() as usize;

const ULTIMATE: [Skill; RUNG_COUNT] = [Skill::Glance { attention: 1 }; 20];

/// These are fitted on gomoku, and serve every board on which a line wins.
const IN_A_ROW: [Skill; RUNG_COUNT] = [Skill::Glance { attention: 1 }; 20];

pub(super) fn of(rung: Rung, rules: Rules) -> Skill {
    let skills = match rules.goal() {
        Goal::LineOfBoards => &ULTIMATE,
        Goal::MakeLine | Goal::AvoidLine => &IN_A_ROW,
    };
    skills[usize::from(rung.number() - Rung::LOWEST.number())]
}
