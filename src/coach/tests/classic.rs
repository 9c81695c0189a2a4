//! Every tip and verdict on the classic board, against a naive search that shares no code with
//! the engine.

use std::collections::{BTreeSet, HashMap};

use tictactoe::Mark;

use super::*;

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

#[test]
fn every_tip_is_a_best_move_and_its_reason_is_true() {
    let mut reasons = BTreeSet::new();
    for (cells, game) in unfinished_positions() {
        let tip = Advice::new(&mut Engine::default(), &game, &ample()).tip.unwrap();
        let (at, best) = (index(tip.square), free(cells).map(|at| worth(cells, at)).max().unwrap());
        assert_eq!(worth(cells, at), best, "{game:?}");
        let is_true = match tip.reason {
            Reason::Wins => threats(cells, 1).contains(&at),
            Reason::Blocks { length: None } => threats(cells, -1).contains(&at),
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
            _ => false,
        };
        assert!(is_true, "{tip} in {game:?}");
        assert!(format!("It {:#}", tip.reason).len() <= 20);
        let about = Vec::from_iter(tip.about.iter().map(|&square| index(square)));
        let lines_marked =
            LINES.iter().filter(|line| line.iter().all(|at| about.contains(at))).count();
        match tip.reason {
            Reason::Wins | Reason::Blocks { .. } => {
                assert!(lines_marked >= 1 && about.contains(&at))
            }
            Reason::MakesTwoThreats | Reason::StopsAFork => assert!(lines_marked >= 2, "{game:?}"),
            _ => {}
        }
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
        let values = Advice::new(&mut Engine::default(), &game, &ample()).values;
        let best = free(cells).map(|at| worth(cells, at).signum()).max().unwrap();
        for played in game.legal_moves() {
            let worth_played = worth(cells, index(played));
            let words = match worth_played {
                0 => "draw".into(),
                1.. => format!("win in {}", (11 - worth_played) / 2),
                _ => format!("loss in {}", (10 + worth_played) / 2),
            };
            assert_eq!(values.of(played).words(values.mover), words);

            let (moves, next) = (game.moves().len(), game.after(played).unwrap());
            let review = Review::new(Imported { game: next, set_up: moves });
            let review = review.completed(&mut Engine::default(), &ample());
            let judged = review.judged(moves).unwrap();
            let changes_the_result = worth_played.signum() != best;
            assert_eq!(judged.verdict.is_some(), changes_the_result, "{played} in {game:?}");
            assert!(
                review.is_all_proven()
                    && judged.after.score() == f64::from(worth_played.signum() + 1) / 2.0
            );
            let named =
                judged.better.iter().flat_map(|better| &better.equals).map(|&(at, _)| index(at));
            let keeping =
                free(cells).filter(|&at| changes_the_result && worth(cells, at).signum() == best);
            assert_eq!(BTreeSet::from_iter(named), keeping.collect());
        }
    }
}

#[test]
fn review_opens_on_your_own_worst_move_or_else_on_the_losers() {
    let both_err = reviewed("classic: b2 b1 b3 a3 a1 c3 c1 c2 a2", &ample());
    assert_eq!([Mark::O, Mark::X].map(|mark| both_err.worst_move(Some(mark))), [Some(1), Some(2)]);
    assert_eq!(reviewed("classic: a1 a2 b1 b2 c3 c2", &ample()).worst_move(None), Some(4));
    let flawless = reviewed("classic: b2 a1 c1 a3 a2 c2 b1 b3 c3", &ample());
    assert_eq!((flawless.blamed().count(), flawless.worst_move(None)), (0, None));
}
