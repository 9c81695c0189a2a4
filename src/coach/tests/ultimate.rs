//! The reasons that are given in Ultimate, against a referee that tries the moves out.

use std::collections::BTreeSet;

use tictactoe::{Game, Mark, Outcome, Rules, Square};

use super::lines_of_boards::{
    LINES, PLACES, can_still_win, has_won, is_open, matters, number_at, number_of, squares_of,
    true_remarks,
};
use super::referee::{check_every_move, is_in, played_out};
use crate::coach::tips::reason::{BadReplies, BoardReason, Plan, Reason};
use crate::coach::{Listener, Tip};

/// Shapes as `lines_through` spells them.
const THREES: &[&str] = &["mmm"];
const THREATS: &[&str] = &[".mm", "m.m", "mm."];

/// Whether `mark` would win a small board on `square`, were it allowed to play there.
fn could_take(game: &Game, mark: Mark, square: Square) -> bool {
    let is_free = game.mark_at(square).is_none() && is_open(game, number_at(square));
    is_free && is_in(game, mark, square, THREES)
}

/// Whether `mark` could win a small board with one move.
fn threatens(game: &Game, mark: Mark, board: usize) -> bool {
    squares_of(board).any(|square| could_take(game, mark, square))
}

/// Whether the move on `square` wins its small board.
fn takes_a_board(game: &Game, square: Square) -> bool {
    has_won(&game.after(square).unwrap(), game.to_move().unwrap(), number_at(square))
}

fn offers_a_board(game: &Game) -> bool {
    game.legal_moves().any(|square| takes_a_board(game, square))
}

fn offers_a_threat(game: &Game) -> bool {
    game.legal_moves().any(|square| is_in(game, game.to_move().unwrap(), square, THREATS))
}

fn playable_boards(game: &Game) -> BTreeSet<usize> {
    game.legal_moves().map(number_at).collect()
}

fn moves_that_lead_to(game: &Game, test: impl Fn(&Game) -> bool) -> Vec<Square> {
    game.legal_moves().filter(|&square| test(&game.after(square).unwrap())).collect()
}

/// Returns the small board that is first won as a line is played out, and its winner.
fn first_board_won(game: &Game, line: &[Square]) -> Option<(usize, Mark)> {
    let mut game = game.clone();
    for &square in line {
        if takes_a_board(&game, square) {
            return Some((number_at(square), game.to_move()?));
        }
        game.play(square).unwrap();
    }
    None
}

/// Checks what a tip says of the boards. `claims` checks the proofs.
pub fn is_true(game: &Game, tip: &Tip, line: &[Square]) -> bool {
    let words = tip.why(Listener::Onlooker).long;
    match tip.reason {
        Reason::Wins => game.after(tip.square).unwrap().outcome() == Some(Outcome::Win(tip.mover)),
        Reason::InUltimate(reason) => is_true_of_boards(game, tip, line, reason),
        Reason::ForcesAWin { plan, .. } => {
            plan.is_none_or(|plan| is_the_plan(game, tip, line, plan))
        }
        Reason::HeadsForALostLine(_) => {
            let mut won = lines_won(game, line, tip.mover.opponent());
            line[0] == tip.square
                && won.any(|(_, name)| words.ends_with(&format!("likely with {name} of boards")))
        }
        Reason::Scores(_) | Reason::BestGuess => !takes_a_board(game, tip.square),
        Reason::IsTheOnlyMove
        | Reason::HoldsTheDraw
        | Reason::DrawsButMayMissAWin
        | Reason::LosesLatest
        | Reason::Hopeless => true,
        _ => false,
    }
}

/// Returns the lines of boards that `mark` holds once `line` has been played out.
fn lines_won(
    game: &Game,
    line: &[Square],
    mark: Mark,
) -> impl Iterator<Item = ([usize; 3], &'static str)> {
    let end = played_out(game, line);
    LINES.into_iter().filter(move |(boards, _)| boards.iter().all(|&at| has_won(&end, mark, at)))
}

fn is_the_plan(game: &Game, tip: &Tip, line: &[Square], plan: Plan) -> bool {
    let words = tip.why(Listener::Onlooker).long;
    match plan {
        Plan::TakesTheLastBoard(board) => {
            let board = number_of(board);
            let wins_there = |position: &Game| {
                let mut moves = position.legal_moves().filter(|&at| number_at(at) == board);
                moves.any(|at| lines_won(position, &[at], tip.mover).next().is_some())
            };
            let after = game.after(tip.square).unwrap();
            words.contains(&format!("take the {} board", PLACES[board]))
                && moves_that_lead_to(&after, wins_there).len() == after.legal_moves().count()
        }
        Plan::CompletesALine { .. } => {
            let is_described = |(boards, name): ([usize; 3], &str)| {
                let needed = boards.into_iter().filter(|&at| !has_won(game, tip.mover, at));
                let aim = match needed.map(|at| PLACES[at]).collect::<Vec<_>>()[..] {
                    [only] => format!("the {only} board for {name}"),
                    [first, second] => format!("the {first} and {second} boards for {name}"),
                    _ => format!("all three boards of {name}"),
                };
                words.ends_with(&format!("likely by taking {aim}"))
            };
            line[0] == tip.square && lines_won(game, line, tip.mover).any(is_described)
        }
        _ => false,
    }
}

fn is_true_of_boards(game: &Game, tip: &Tip, line: &[Square], reason: BoardReason) -> bool {
    let mover = game.to_move().unwrap();
    let opponent = mover.opponent();
    let after = game.after(tip.square).unwrap();
    let words = tip.why(Listener::Onlooker).long;
    let some_move = |test: &dyn Fn(&Game) -> bool| !moves_that_lead_to(game, test).is_empty();

    let names = |board| words.contains(&format!("the {} board", PLACES[number_of(board)]));
    // Whatever follows the board's name has to be true of the large board.
    let describes = |board| {
        let name = format!("the {} board", PLACES[number_of(board)]);
        let remark = words.split_once(&name).map(|(_, remark)| remark.to_owned());
        remark.is_some_and(|remark| true_remarks(game, number_of(board)).contains(&remark))
    };
    let is_played_in = |board| number_of(board) == number_at(tip.square) && describes(board);
    let sends_to = |board| names(board) && playable_boards(&after) == [number_of(board)].into();
    let avoids = |board| {
        let is_playable = |position: &Game| playable_boards(position).contains(&number_of(board));
        !is_playable(&after) && some_move(&is_playable) && matters(game, number_of(board))
    };

    match reason {
        BoardReason::Takes(board, _) => is_played_in(board) && takes_a_board(game, tip.square),
        BoardReason::Saves(board, _) => {
            is_played_in(board) && could_take(game, opponent, tip.square)
        }
        BoardReason::Threatens(board, _) => {
            let is_new = |gap| could_take(&after, mover, gap) && !could_take(game, mover, gap);
            is_played_in(board) && squares_of(number_of(board)).any(is_new)
        }
        BoardReason::ExpectsABoard(board, _) => {
            let is_in_line = first_board_won(game, line) == Some((number_of(board), mover));
            line[0] == tip.square && is_in_line && describes(board) && words.contains("likely")
        }
        BoardReason::SetsATrap(board, share) => {
            let bad = moves_that_lead_to(&after, offers_a_board);
            let replies = after.legal_moves().count();
            let is_share = match share {
                BadReplies::All => bad.len() == replies,
                BadReplies::Most => 2 * bad.len() > replies,
            };
            sends_to(board) && is_share && tip.about == bad
        }
        BoardReason::KeepsOut(board, _) => avoids(board) && describes(board),
        BoardReason::GivesNoBoard(board) => {
            let is_at_risk = threatens(&after, opponent, number_of(board));
            avoids(board) && names(board) && is_at_risk && !offers_a_board(&after)
        }
        BoardReason::GuardsAThreat(board, _) => {
            avoids(board) && describes(board) && threatens(&after, mover, number_of(board))
        }
        BoardReason::WastesTheReply(board) => sends_to(board) && !matters(&after, number_of(board)),
        BoardReason::GivesNoFreeChoice(board) => {
            sends_to(board) && some_move(&|position| playable_boards(position).len() > 1)
        }
        BoardReason::GivesNoThreat(board) => {
            let is_too_soon = !offers_a_threat(&after) && !offers_a_board(&after);
            sends_to(board) && is_too_soon && can_still_win(&after, opponent, number_of(board))
        }
        BoardReason::GetsAFoothold(board, _) => {
            let mut marks = squares_of(number_of(board)).map(|square| game.mark_at(square));
            is_played_in(board) && marks.all(|mark| mark != Some(mover))
        }
    }
}

#[test]
fn the_reason_given_for_any_move_is_true() {
    let expected = [
        "allows no threat",
        "blocks a threat",
        "gives no board",
        "gives no choice",
        "guards a threat",
        "is only a guess",
        "keeps  out",
        "makes a threat",
        "sets a trap",
        "starts a board",
        "wastes s move",
        "wins",
        "wins this board",
    ];
    assert_eq!(Vec::from_iter(check_every_move(Rules::ULTIMATE, 20, is_true)), expected);
}
