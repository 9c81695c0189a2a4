//! The first step of help in a puzzle or a lesson, which does not give the move away.

use tictactoe::{Game, Mark, Square};

use super::reason::{BoardReason, LineReason, Plan, Reason, Threat};
use super::tip::Tip;
use crate::coach::Finish;
use crate::coach::tactics::shape::Pattern;
use crate::play::SmallBoard;
use crate::text::small_boards::{name_of_board, names_of_boards, place_of_board};
use crate::text::words::{Wording, capitalized};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    /// What to look for, or where. It is a sentence that names no square, with no full stop.
    pub idea: Wording,
    /// The squares to highlight, if the idea is about a part of the board.
    pub region: Vec<Square>,
}

impl Hint {
    /// Returns a hint that leads to the move of a tip. It is the first of these that leaves the
    /// player something to find: the move's idea, its part of the board, or a way to think.
    pub fn towards(tip: &Tip, game: &Game) -> Self {
        let hints = [
            about_the_large_board(tip, game),
            idea_of(tip).map(Self::without_region),
            about_the_place(tip.square, game),
        ];
        let fair = hints.into_iter().flatten().find(|hint| !hint.gives_away(tip.square, game));
        fair.unwrap_or_else(|| Self::without_region(way_to_think(tip.mover.opponent(), game)))
    }

    fn without_region(idea: Wording) -> Self {
        Self { idea, region: Vec::new() }
    }

    /// Whether `answer` is the only legal move in the region.
    fn gives_away(&self, answer: Square, game: &Game) -> bool {
        game.legal_moves().filter(|square| self.region.contains(square)).eq([answer])
    }
}

/// Names the small boards that a win in Ultimate needs. It never names the board to send the reply
/// to, because that would fix the square.
fn about_the_large_board(tip: &Tip, game: &Game) -> Option<Hint> {
    let Reason::ForcesAWin { plan: Some(plan), .. } = tip.reason else {
        return None;
    };
    let opponent = tip.mover.opponent();
    let (idea, boards) = match plan {
        Plan::TakesTheLastBoard(board) => {
            let name = name_of_board(board);
            let long = format!("Send {opponent} where every move lets you take {name}");
            (Wording::new(long, format!("Win {}", place_of_board(board))), vec![board])
        }
        Plan::CompletesALine { line, needed } => {
            let boards: Vec<SmallBoard> = needed.into_iter().flatten().collect();
            let long = format!("Aim for {line}, where you need {}", names_of_boards(&boards));
            (Wording::new(long, capitalized(line)), boards)
        }
        _ => return None,
    };
    let region = boards.into_iter().flat_map(|board| board.squares(game.rules())).collect();
    Some(Hint { idea, region })
}

/// Says what kind of move to look for, if the tip's reason is of a kind that can be looked for.
fn idea_of(tip: &Tip) -> Option<Wording> {
    let opponent = tip.mover.opponent();
    let idea = match tip.reason {
        Reason::Wins => Wording::new("Look for a move that wins at once", "Win at once"),
        Reason::EndsInACount(_) => counting_boards(),
        Reason::ForcesAFoul(_) => {
            Wording::new(format!("Make a four that {opponent} may not block"), "Force a foul")
        }
        Reason::MakesTwoThreats | Reason::OnLongLines(LineReason::MakesAFork) => forking(),
        Reason::ForcesAWin { plan, .. } => idea_of_plan(plan?, opponent)?,
        Reason::Blocks(_) | Reason::BlocksTheFarEnd(_) => {
            Wording::new(format!("First stop {opponent} from winning"), "Defend first")
        }
        Reason::OnLongLines(LineReason::ForcesABlock { four, .. }) => {
            starting_with(Threat::Shape(four))
        }
        Reason::OnLongLines(LineReason::Makes { shape, .. })
            if shape.pattern == Pattern::OpenThree =>
        {
            starting_with(Threat::Shape(shape))
        }
        Reason::InUltimate(BoardReason::Takes(..)) => {
            Wording::new("Start by winning a small board", "Win a small board")
        }
        _ => return None,
    };
    Some(idea)
}

fn idea_of_plan(plan: Plan, opponent: Mark) -> Option<Wording> {
    let idea = match plan {
        Plan::Fork => forking(),
        Plan::BuildsAFork { first: Some(threat), .. } => {
            let Wording { long, short } = starting_with(threat);
            Wording::new(format!("{long}, and then work towards a fork"), short)
        }
        Plan::BuildsAFork { first: None, .. } => {
            Wording::new("Make no threat yet, but prepare a fork", "Prepare a fork")
        }
        Plan::StartsWith(threat) => starting_with(threat),
        Plan::Finish(Finish::MostBoards(_)) => counting_boards(),
        Plan::Finish(Finish::ForcedFoul(_)) => Wording::new(
            format!("Work towards a four that {opponent} may not block"),
            "Aim to force a foul",
        ),
        Plan::LeavesNoSafeSquare => Wording::new(
            format!("Count the safe squares, and make {opponent} run out first"),
            "Count safe squares",
        ),
        Plan::TakesTheLastBoard(_) | Plan::CompletesALine { .. } => return None,
    };
    Some(idea)
}

fn forking() -> Wording {
    Wording::new("Look for a fork: one move that makes two threats", "Look for a fork")
}

fn counting_boards() -> Wording {
    Wording::new("Play to end the game with more small boards", "Count the boards")
}

fn starting_with(threat: Threat) -> Wording {
    let threat = threat.with_article();
    Wording::new(format!("Start with {threat}"), format!("Make {threat}"))
}

/// Names the move's small board, or its half of any other board, if that rules some move out.
fn about_the_place(answer: Square, game: &Game) -> Option<Hint> {
    let rules = game.rules();
    let hint = match SmallBoard::around(rules, answer) {
        Some(board) => Hint {
            idea: Wording::new(
                format!("Look in {}", name_of_board(board)),
                format!("Look {}", place_of_board(board)),
            ),
            region: board.squares(rules).collect(),
        },
        None => {
            // Where there is a middle row, it belongs to both halves.
            let last_row = rules.squares().last()?.row();
            let is_in_top = |square: &Square| 2 * square.row() <= last_row;
            let is_in_bottom = |square: &Square| 2 * square.row() >= last_row;
            let (half, region) = if is_in_top(&answer) {
                ("top", rules.squares().filter(is_in_top).collect())
            } else {
                ("bottom", rules.squares().filter(is_in_bottom).collect())
            };
            let long = format!("Look in the {half} half of the board");
            Hint { idea: Wording::new(long, format!("In the {half} half")), region }
        }
    };
    game.legal_moves().any(|square| !hint.region.contains(&square)).then_some(hint)
}

fn way_to_think(opponent: Mark, game: &Game) -> Wording {
    if game.rules().small_board_side().is_some() {
        let long = format!("Work out where each move sends {opponent}, and where you go next");
        return Wording::new(long, format!("Where will {opponent} go?"));
    }
    Wording::new(format!("Work out {opponent}'s best reply to each move"), "Think a move ahead")
}
