//! Every tip and verdict on the classic board, against a naive search that shares no code with
//! the engine.

use std::collections::HashMap;
use std::time::Duration;

use tictactoe::{Analysis, Budget, Game, Mark, Rules, Square, analyze};

use super::review::Studied;
use super::tip::Reason;
use super::*;
use crate::text::notation::replay;
use crate::text::words::prospect;

/// 1 is the player to move, -1 the other, 0 empty.
type Cells = [i8; 9];

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn free(cells: Cells) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&at| cells[at] == 0)
}

fn with(mut cells: Cells, at: usize, player: i8) -> Cells {
    cells[at] = player;
    cells
}

fn has_line(cells: Cells, player: i8) -> bool {
    LINES.iter().any(|line| line.iter().all(|&at| cells[at] == player))
}

fn threats(cells: Cells, player: i8) -> Vec<usize> {
    free(cells).filter(|&at| has_line(with(cells, at, player), player)).collect()
}

/// 10 less the plies for a win, the reverse for a loss, and 0 for a draw.
fn worth(cells: Cells, at: usize) -> i32 {
    let next = with(cells, at, 1);
    if has_line(next, 1) {
        return 9;
    }
    let flipped = next.map(|cell| -cell);
    let reply = free(flipped).map(|at| worth(flipped, at)).max().unwrap_or(0);
    reply.signum() - reply
}

/// Whether the opponent, after this move, can make two threats and leave no win behind.
fn allows_fork(cells: Cells, at: usize) -> bool {
    let next = with(cells, at, 1);
    let mut replies = free(next).map(|reply| with(next, reply, -1));
    replies.any(|fork| threats(fork, -1).len() >= 2 && threats(fork, 1).is_empty())
}

fn index(square: Square) -> usize {
    usize::from(square.row() * 3 + square.column())
}

fn unfinished_positions() -> HashMap<Cells, Game> {
    let mut seen = HashMap::new();
    let mut waiting = vec![Game::new(Rules::CLASSIC)];
    while let Some(game) = waiting.pop() {
        let mover = if game.moves().len() % 2 == 0 { Mark::X } else { Mark::O };
        let mut cells = [0; 9];
        for &square in game.moves() {
            cells[index(square)] = if game.mark_at(square) == Some(mover) { 1 } else { -1 };
        }
        if seen.insert(cells, game.clone()).is_none() {
            for square in game.legal_moves() {
                waiting.push(game.after(square).unwrap());
            }
        }
    }
    assert_eq!(seen.len(), 5_478);
    seen.retain(|_, game| game.outcome().is_none());
    seen
}

fn judge(analysis: &Analysis, mover: Mark, played: Square) -> JudgedMove {
    Review::judge(&[Studied { mover, played, analysis: analysis.clone() }], None).moves.remove(0)
}

fn ample() -> Budget {
    Budget::new(Duration::from_secs(600))
}

#[test]
fn every_tip_is_a_best_move_and_its_reason_is_true() {
    let mut reasons = std::collections::BTreeSet::new();
    for (cells, game) in unfinished_positions() {
        let tip = Advice::new(&game, &ample()).tip.unwrap();
        let (at, best) = (index(tip.square), free(cells).map(|at| worth(cells, at)).max().unwrap());
        assert_eq!(worth(cells, at), best, "{game:?}");
        let is_true = match tip.reason {
            Reason::Wins => threats(cells, 1).contains(&at),
            Reason::Blocks => threats(cells, -1).contains(&at),
            Reason::MakesTwoThreats => threats(with(cells, at, 1), 1).len() >= 2 && best > 0,
            Reason::WinsIn(moves) => best == 11 - 2 * i32::from(moves),
            Reason::StopsAFork => {
                best == 0
                    && !allows_fork(cells, at)
                    && free(cells).any(|other| allows_fork(cells, other))
            }
            Reason::HoldsTheDraw => best == 0,
            Reason::LosesLatest => best < 0 && free(cells).any(|other| worth(cells, other) < best),
            Reason::Hopeless => best < 0 && free(cells).all(|other| worth(cells, other) == best),
            Reason::Estimate | Reason::ForcesAWin => false,
        };
        assert!(is_true, "{tip} in {game:?}");
        assert!(format!("It {}", tip.reason).len() <= 20);
        reasons.insert(tip.reason.to_string());
    }
    let expected = [
        "blocks",
        "holds the draw",
        "loses, as all do",
        "makes two threats",
        "stops a fork",
        "wins",
        "wins in 3",
    ];
    assert_eq!(Vec::from_iter(reasons), expected);
}

#[test]
fn every_value_and_every_verdict_is_right() {
    for (cells, game) in unfinished_positions() {
        let (analysis, mover) = (analyze(&game, &ample()), game.to_move().unwrap());
        let best = free(cells).map(|at| worth(cells, at).signum()).max().unwrap();
        for played in game.legal_moves() {
            let worth_played = worth(cells, index(played));
            let words = match worth_played {
                0 => "draw".into(),
                1.. => format!("win in {}", (11 - worth_played) / 2),
                _ => format!("loss in {}", (10 + worth_played) / 2),
            };
            assert_eq!(prospect(analysis.value_of(played).unwrap(), mover), words);

            let step = judge(&analysis, mover, played);
            let verdict = match (best, worth_played.signum()) {
                (1, 1) => Verdict::KeptWin,
                (1, _) => Verdict::ThrewAwayWin,
                (0, 0) => Verdict::KeptDraw,
                (0, _) => Verdict::ThrewAwayDraw,
                _ => Verdict::AlreadyLost,
            };
            assert_eq!(step.verdict, verdict, "{played} in {game:?}");
            let better = free(cells)
                .filter(|&at| verdict.is_turning_point() && worth(cells, at).signum() == best);
            assert!(better.eq(step.better.iter().map(|&(square, _)| index(square))));
        }
    }
}

#[test]
fn review_opens_on_your_own_mistake_or_else_on_the_first() {
    let review = |moves| Review::new(&replay(Rules::CLASSIC, moves).unwrap(), &ample());
    let both_err = review("b2 b1 b3 a3 a1 c3 c1 c2 a2");
    assert_eq!(
        [None, Some(Mark::O), Some(Mark::X)].map(|mark| both_err.opening_move(mark)),
        [1, 1, 2]
    );
    let flawless = review("b2 a1 c1 a3 a2 c2 b1 b3 c3");
    assert_eq!((flawless.turning_points().count(), flawless.opening_move(None)), (0, 8));
}

#[test]
fn on_an_unsolved_board_only_what_is_proven_is_claimed() {
    let opening = replay(Rules::GOMOKU, "h8").unwrap();
    let tip = Advice::new(&opening, &Budget::new(Duration::from_millis(50))).tip.unwrap();
    assert_eq!(tip.reason, Reason::Estimate);

    let verdict = |moves, played: &str| {
        let game = replay(Rules::GOMOKU, moves).unwrap();
        judge(&analyze(&game, &Budget::default()), game.to_move().unwrap(), played.parse().unwrap())
            .verdict
    };
    assert_eq!(verdict("h8", "a1"), Verdict::Unproven);
    assert_eq!(verdict("g8 a1 h8 o1 i8", "a15"), Verdict::Loses);
    assert_eq!(verdict("g8 a1 h8 o1 i8 a15", "o15"), Verdict::PassedUpWin);
}

/// X forks with its third mark. Only the position before that is searched at all.
#[test]
fn a_proof_carries_to_the_positions_that_a_search_did_not_reach() {
    let moves = ["b2", "b1", "a1", "c3", "a3", "a2", "c1"];
    let study = |index: usize| {
        let game = replay(Rules::CLASSIC, &moves[..index].join(" ")).unwrap();
        let budget = if index == 4 { ample() } else { Budget::new(Duration::ZERO) };
        Studied {
            mover: game.to_move().unwrap(),
            played: moves[index].parse().unwrap(),
            analysis: analyze(&game, &budget),
        }
    };
    let review = Review::judge(
        &Vec::from_iter((0..moves.len()).map(study)),
        Some(tictactoe::Outcome::Win(Mark::X)),
    );
    use Verdict::{AlreadyLost, KeptWin, Loses, Unproven};
    let verdicts = Vec::from_iter(review.moves.iter().map(|each| each.verdict));
    assert_eq!(verdicts, [Unproven, Unproven, Unproven, Loses, KeptWin, AlreadyLost, KeptWin]);
}
