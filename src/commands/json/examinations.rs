//! The JSON of `examine`.

use serde::Serialize;

use super::{Fraction, names_of};
use crate::bots::contests::examination::{Findings, LostGame};
use crate::bots::contests::placement::Assessment;
use crate::coach::WeakMove;
use crate::formats::import::{Imported, share_line};
use crate::frontend::plain::grid;
use crate::text::words::lower;

/// The verdict on a small board.
#[derive(Serialize)]
pub struct ExaminationReport {
    can_lose: bool,
    missed_wins: usize,
    example: Option<Vec<String>>,
    forfeit: Option<ForfeitReport>,
}

/// The verdict on a large board.
#[derive(Serialize)]
pub struct PlacementReport {
    rung: Option<u8>,
    range: Option<[u8; 2]>,
    games: u64,
    worst_moves: Vec<WeakMoveReport>,
    forfeit: Option<ForfeitReport>,
}

#[derive(Serialize)]
struct ForfeitReport {
    cause: String,
    message: String,
}

#[derive(Serialize)]
struct WeakMoveReport {
    position: String,
    grid: String,
    played: String,
    chance: Fraction,
    better: String,
    better_chance: Fraction,
}

impl ExaminationReport {
    pub fn new(findings: &Findings) -> Self {
        let lost = findings.shortest_loss.as_ref();
        Self {
            can_lose: lost.is_some(),
            missed_wins: findings.missed_wins_to_grade_by(),
            example: lost.map(|lost| names_of(lost.game.moves())),
            forfeit: lost.and_then(ForfeitReport::of),
        }
    }
}

impl PlacementReport {
    pub fn new(assessment: &Assessment) -> Self {
        let estimate = &assessment.estimate;
        let forfeit = assessment.forfeited.as_ref().and_then(ForfeitReport::of);
        let (rung, range) = if forfeit.is_some() {
            // A script that grades by the rung must not put a broken bot above a working one.
            (Some(0), None)
        } else if estimate.games() == 0 {
            (None, None)
        } else {
            (Some(estimate.rung()), Some(estimate.range().into_inner().into()))
        };
        let worst_moves = assessment.worst_moves.iter().map(WeakMoveReport::new).collect();
        Self { rung, range, games: estimate.games(), worst_moves, forfeit }
    }
}

impl ForfeitReport {
    fn of(lost: &LostGame) -> Option<Self> {
        let forfeit = lost.forfeit.as_ref()?;
        let message = format!("As {}, the bot {}", lost.mark, forfeit.explanation());
        Some(Self { cause: forfeit.reason.kind().to_string(), message })
    }
}

impl WeakMoveReport {
    fn new(weak: &WeakMove) -> Self {
        Self {
            position: share_line(&Imported::from(weak.position.clone())),
            grid: grid(&weak.position),
            played: lower(weak.played),
            chance: Fraction(weak.chance.fraction()),
            better: lower(weak.better.square),
            better_chance: Fraction(weak.better_chance.fraction()),
        }
    }
}
