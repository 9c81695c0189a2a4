//! Every tip, value and verdict on the classic board, against a naive search that shares no code
//! with the engine.

use std::collections::{BTreeSet, HashMap};

use tictactoe::{Game, Mark, Rules, Square};

use super::{advice, assert_reads_well, review_from};
use crate::coach::testing::{ample, game};
use crate::coach::tips::reason::{Plan, Reason, Threat};
use crate::coach::{Chance, Listener, Review, Tip, TurningPoint};

/// The rows, columns and diagonals, as cells numbered in reading order.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const MOVER: i8 = 1;
const OPPONENT: i8 = -1;
const EMPTY: i8 = 0;

/// A position as the player to move sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cells([i8; 9]);

impl Cells {
    fn of(game: &Game) -> Self {
        let mover = game.mover_after(game.moves().len());
        let mut cells = [EMPTY; 9];
        for &square in game.moves() {
            let is_movers = game.mark_at(square) == Some(mover);
            cells[cell_of(square)] = if is_movers { MOVER } else { OPPONENT };
        }
        Self(cells)
    }

    fn free(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&cell| self.0[cell] == EMPTY)
    }

    fn with(mut self, cell: usize, player: i8) -> Self {
        self.0[cell] = player;
        self
    }

    fn has_line(self, player: i8) -> bool {
        LINES.iter().any(|line| line.iter().all(|&cell| self.0[cell] == player))
    }

    /// Returns the cells on which `player` would complete a line.
    fn threats(self, player: i8) -> Vec<usize> {
        self.free().filter(|&cell| self.with(cell, player).has_line(player)).collect()
    }

    /// Scores a move: 10 minus the plies for a win, the negative of that for a loss, and 0 for a
    /// draw.
    fn score(self, cell: usize) -> i32 {
        let next = self.with(cell, MOVER);
        if next.has_line(MOVER) {
            return 9;
        }
        let reply = Self(next.0.map(|player| -player)).best_score();
        // The same result is a ply further off for the mover.
        reply.signum() - reply
    }

    fn best_score(self) -> i32 {
        self.free().map(|cell| self.score(cell)).max().unwrap_or(0)
    }

    /// Whether the opponent, after this move, can make two threats and leave the mover none.
    fn allows_fork(self, cell: usize) -> bool {
        let next = self.with(cell, MOVER);
        let mut replies = next.free().map(|reply| next.with(reply, OPPONENT));
        replies.any(|fork| fork.threats(OPPONENT).len() >= 2 && fork.threats(MOVER).is_empty())
    }
}

fn cell_of(square: Square) -> usize {
    usize::from(square.row() * 3 + square.column())
}

fn result_of(score: i32) -> Chance {
    match score {
        1.. => Chance::Win,
        0 => Chance::Draw,
        ..0 => Chance::Loss,
    }
}

fn words_for(score: i32) -> String {
    let plies = 10 - score.abs();
    match score {
        1.. => format!("win in {}", (plies + 1) / 2),
        0 => "draw".into(),
        ..0 => format!("loss in {}", plies / 2),
    }
}

/// Returns each unfinished position, with one game that reaches it.
fn unfinished_positions() -> HashMap<Cells, Game> {
    let mut seen = HashMap::new();
    let mut pending = vec![Game::new(Rules::CLASSIC)];
    while let Some(game) = pending.pop() {
        if seen.insert(Cells::of(&game), game.clone()).is_none() {
            pending.extend(game.legal_moves().map(|square| game.after(square).unwrap()));
        }
    }
    assert_eq!(seen.len(), 5_478);
    seen.retain(|_, game| game.outcome().is_none());
    seen
}

fn has_a_true_reason(cells: Cells, tip: &Tip) -> bool {
    let cell = cell_of(tip.square);
    let score = cells.score(cell);
    match tip.reason {
        Reason::Wins => cells.threats(MOVER).contains(&cell),
        Reason::Blocks(None) => cells.threats(OPPONENT) == [cell],
        Reason::BlocksOneOfTwo => {
            cells.threats(OPPONENT).contains(&cell) && cells.threats(OPPONENT).len() > 1
        }
        Reason::MakesTwoThreats => score > 0 && cells.with(cell, MOVER).threats(MOVER).len() >= 2,
        Reason::ForcesAWin {
            moves: Some(moves),
            plan: Some(Plan::BuildsAFork { first, fork }),
        } => {
            let next = cells.with(cell, MOVER);
            let threat = (!next.threats(MOVER).is_empty()).then_some(Threat::Unnamed);
            let fork = cell_of(fork);
            let forks_after = |reply| {
                let position = next.with(reply, OPPONENT);
                position.0[fork] == EMPTY && position.with(fork, MOVER).threats(MOVER).len() >= 2
            };
            words_for(score) == format!("win in {moves}")
                && first == threat
                && next.free().any(forks_after)
        }
        Reason::StopsAFork => {
            let another_allows_one = cells.free().any(|other| cells.allows_fork(other));
            score == 0 && !cells.allows_fork(cell) && another_allows_one
        }
        Reason::HoldsTheDraw => score == 0,
        Reason::LosesLatest => score < 0 && cells.free().any(|other| cells.score(other) < score),
        Reason::Hopeless => score < 0 && cells.free().all(|other| cells.score(other) == score),
        _ => false,
    }
}

fn marks_the_lines_of_its_reason(tip: &Tip) -> bool {
    let marked: Vec<usize> = tip.about.iter().copied().map(cell_of).collect();
    let lines = LINES.iter().filter(|line| line.iter().all(|cell| marked.contains(cell))).count();
    match tip.reason {
        Reason::Wins | Reason::Blocks(_) | Reason::BlocksOneOfTwo => {
            lines >= 1 && tip.about.contains(&tip.square)
        }
        Reason::MakesTwoThreats | Reason::StopsAFork => lines >= 2,
        _ => true,
    }
}

#[test]
fn every_tip_is_a_best_move_and_its_reason_is_true() {
    let mut reasons = BTreeSet::new();
    for (cells, game) in unfinished_positions() {
        let tip = advice(&game, &ample()).tip.unwrap();

        assert_eq!(cells.score(cell_of(tip.square)), cells.best_score(), "{tip} in {game:?}");
        assert!(has_a_true_reason(cells, &tip), "{tip} in {game:?}");
        assert!(marks_the_lines_of_its_reason(&tip), "{tip} in {game:?}");
        assert_reads_well(&tip);
        reasons.insert(tip.why(Listener::Onlooker).short);
    }

    let expected = [
        "blocks",
        "blocks only one",
        "holds the draw",
        "is lost anyway",
        "makes two threats",
        "stops a fork",
        "wins",
        "wins in 3",
    ];
    assert_eq!(Vec::from_iter(reasons), expected);
}

#[test]
fn every_value_is_right() {
    for (cells, game) in unfinished_positions() {
        let values = advice(&game, &ample()).values;
        for square in game.legal_moves() {
            let expected = words_for(cells.score(cell_of(square)));
            assert_eq!(values.of(square).words(values.mover), expected, "{square} in {game:?}");
        }
    }
}

#[test]
fn a_move_is_blamed_exactly_when_it_changes_the_result_and_every_better_move_is_named() {
    for (cells, game) in unfinished_positions() {
        let index = game.moves().len();
        let best_result = result_of(cells.best_score());
        let best_cells: BTreeSet<usize> =
            cells.free().filter(|&cell| result_of(cells.score(cell)) == best_result).collect();

        for played in game.legal_moves() {
            let review = review_from(&game.after(played).unwrap(), index, &ample());
            let judged = review.judged(index).unwrap();
            let result = result_of(cells.score(cell_of(played)));

            assert!(review.has_found_every_mistake());
            assert_eq!(judged.after, result, "{played} in {game:?}");
            if result == best_result {
                assert!(judged.verdict.is_none() && judged.better.is_none());
            } else {
                let named = judged.better.unwrap().equals.iter().map(|&(at, _)| cell_of(at));
                assert!(judged.verdict.is_some(), "{played} in {game:?}");
                assert_eq!(BTreeSet::from_iter(named), best_cells, "{played} in {game:?}");
            }
        }
    }
}

fn review_of(moves: &str) -> Review {
    review_from(&game(moves), 0, &ample())
}

#[test]
fn a_review_opens_on_the_players_own_worst_move() {
    let both_err = review_of("b2 b1 b3 a3 a1 c3 c1 c2 a2");
    assert_eq!(both_err.worst_move(Some(Mark::O)), Some(1));
    assert_eq!(both_err.worst_move(Some(Mark::X)), Some(2));
}

#[test]
fn a_review_of_other_peoples_game_opens_on_the_losers_worst_move() {
    assert_eq!(review_of("a1 a2 b1 b2 c3 c2").worst_move(None), Some(4));
}

#[test]
fn a_lost_game_opens_on_the_losers_last_mistake_unless_the_player_won() {
    // O loses the draw, X gives it back, and O loses it again.
    let review = review_of("b2 b1 b3 a1 c1 c3 a3");
    let point = TurningPoint { loser: Mark::O, index: Some(5), is_proven: true };

    assert_eq!(TurningPoint::of(&review), Some(point));
    assert_eq!(review.key_move(None), Some(5));
    assert_eq!(review.key_move(Some(Mark::O)), Some(5));
    assert_eq!(review.key_move(Some(Mark::X)), Some(2));
}

#[test]
fn no_move_is_named_where_the_game_was_drawn_or_was_lost_from_the_start() {
    assert_eq!(TurningPoint::of(&review_of("b2 a1 c1 a3 a2 c2 b1 b3 c3")), None);

    let point = TurningPoint::of(&review_of("4x3k3: b2 a1 a3 c1 b1 b3 c2 a2 d2"));
    assert_eq!(point, Some(TurningPoint { loser: Mark::O, index: None, is_proven: true }));
}

#[test]
fn a_flawless_game_has_no_worst_move() {
    let flawless = review_of("b2 a1 c1 a3 a2 c2 b1 b3 c3");
    assert_eq!(flawless.mistakes().count(), 0);
    assert_eq!(flawless.worst_move(None), None);
}
