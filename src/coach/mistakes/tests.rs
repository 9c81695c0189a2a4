//! Each kind of mistake, in known games and against a referee that tries every move.

use std::collections::BTreeSet;

use tictactoe::{Game, Level, Mark, Outcome, Rules, Square};

use super::MistakeKind::{self, *};
use super::{Mistakes, mistakes_in};
use crate::coach::testing::{cpu_game, game};
use crate::play::{Cause, Decision, GameRecord, Player};

/// Returns the record of a player who had `mark`, and who resigned if the game is unfinished.
fn record_of(game: Game, mark: Mark) -> GameRecord {
    let decision = game.outcome().is_none().then(|| Decision::lost_by(mark, Cause::Resignation));
    let blank = GameRecord::new(game.rules(), [Player::OWNER, Player::from(Level::Easy)], mark);
    GameRecord { game, decision, ..blank }
}

#[test]
fn known_games_have_their_mistakes_and_no_others() {
    let cases = [
        ("classic: b2 a1 c1 a3 a2 c2 b1 b3 c3", Mark::O, None),
        ("classic: b2 a1 c1 b1 a3", Mark::O, Some((3, MissedBlock))),
        // Against opposite corners only an edge holds, and then no block is to blame.
        ("classic: a1 b2 c3 c1 a3 a2 b3", Mark::O, Some((3, AllowedFork))),
        ("classic: a1 a2 b1 b2 c3 c2", Mark::X, Some((4, MissedWin))),
        // A win that is passed over, and then taken, has cost nothing.
        ("classic: a1 a2 b1 b3 c3 a3 c1", Mark::X, None),
        ("misere: a1 a2 b1 b2 c1", Mark::X, None),
        ("gomoku: h8 a1 i8 o1 j8 a15 k8 g8 l8", Mark::O, Some((5, AllowedFork))),
        ("gomoku: h8 a1 i8 o1 j8 a15 o15 k8", Mark::X, Some((6, MissedFork))),
        // X resigns with the fork still there to be played.
        ("gomoku: h8 a1 i8 o1 j8 a15 o15", Mark::X, None),
        // H8 is a double three, and O's four from G7 to K11 can be blocked nowhere else.
        ("renju: f8 i9 g8 j10 l12 a1 h6 o1 h7 k11 a15 g7", Mark::X, Some((10, CaughtByFoul))),
    ];
    for (text, mark, expected) in cases {
        assert_eq!(mistakes_in(&record_of(game(text), mark)), Vec::from_iter(expected), "{text}");
    }
}

#[test]
fn the_commonest_mistake_is_counted_over_all_the_games() {
    let missed_block = record_of(game("classic: b2 a1 c1 b1 a3"), Mark::O);
    let allowed_fork = record_of(game("classic: a1 b2 c3 c1 a3 a2 b3"), Mark::O);
    let games = [missed_block, allowed_fork.clone(), allowed_fork];
    assert_eq!(Mistakes::in_games(&games).commonest(), Some((AllowedFork, 2)));
    assert_eq!(Mistakes::in_games(&games[..2]).commonest(), Some((MissedBlock, 1)));
    assert_eq!(Mistakes::in_games(&[]).commonest(), None);
}

fn successors(game: &Game) -> impl Iterator<Item = Game> {
    game.legal_moves().map(|square| game.after(square).unwrap())
}

/// Whether the player to move wins within `moves`, each of which but the last is a threat.
fn wins_in(game: &Game, moves: u8) -> bool {
    let Some(mover) = game.to_move() else {
        return false;
    };
    let is_won = |next: Game| next.outcome() == Some(Outcome::Win(mover));
    let is_forced_win = |next: Game| {
        let is_a_threat = game.rules().squares().any(|square| next.completes_a_line(mover, square));
        is_a_threat && successors(&next).all(|reply| wins_in(&reply, moves - 1))
    };
    successors(game).any(is_won) || (moves > 1 && successors(game).any(is_forced_win))
}

fn takes_a_board(game: &Game, square: Square) -> bool {
    game.after(square).unwrap().small_board_outcome(square) == game.to_move().map(Outcome::Win)
}

/// Whether what a kind says of the move with this index is true.
fn is_true(kind: MistakeKind, game: &Game, index: usize) -> bool {
    let [before, after, next_turn] = [0, 1, 2].map(|plies| game.rewound_to(index + plies));
    let could_stop = |moves| successors(&before).any(|other| !wins_in(&other, moves));
    match kind {
        MissedWin => wins_in(&before, 1) && after.outcome() != before.to_move().map(Outcome::Win),
        MissedBlock => wins_in(&after, 1) && could_stop(1),
        MissedFork => !wins_in(&before, 1) && wins_in(&before, 3) && !wins_in(&next_turn, 3),
        AllowedFork | CaughtByFoul => !wins_in(&after, 1) && wins_in(&after, 3) && could_stop(3),
        GaveBoardAway | GaveFreeChoice => {
            let played = game.moves()[index];
            let target = Square::new(played.column() % 3 * 3, played.row() % 3 * 3).unwrap();
            let is_target_closed = after.small_board_outcome(target).is_some();
            let is_safe = |other: Game| !other.legal_moves().any(|at| takes_a_board(&other, at));
            takes_a_board(&after, game.moves()[index + 1])
                && successors(&before).any(is_safe)
                && is_target_closed == (kind == GaveFreeChoice)
        }
    }
}

/// Checks every mistake of both players in some careless games, and returns the kinds found.
fn check_games(board: &str, games: u64) -> Vec<MistakeKind> {
    let rules: Rules = board.parse().unwrap();
    let pairings = [[Level::Random; 2], [Level::Easy, Level::Random], [Level::Medium, Level::Easy]];
    let mut kinds = BTreeSet::new();
    for (seed, levels) in (0..games).zip(pairings.into_iter().cycle()) {
        let game = cpu_game(rules, levels, seed, usize::MAX);
        for mark in [Mark::X, Mark::O] {
            for (index, kind) in mistakes_in(&record_of(game.clone(), mark)) {
                assert_eq!(game.mover_after(index), mark);
                assert_ne!(game.outcome(), Some(Outcome::Win(mark)));
                assert!(is_true(kind, &game, index), "{kind:?} at {index} in {:?}", game.moves());
                kinds.insert(kind);
            }
        }
    }
    kinds.into_iter().collect()
}

#[test]
fn every_mistake_on_a_board_of_lines_is_true() {
    assert_eq!(check_games("classic", 90), [MissedWin, MissedBlock, MissedFork, AllowedFork]);
    for board in ["5x5k4", "gomoku7", "standard7", "renju7", "caro7"] {
        assert!(check_games(board, 9).contains(&MissedBlock), "{board}");
    }
}

#[test]
fn every_mistake_in_ultimate_is_true() {
    for board in ["ultimate", "ultimate-most"] {
        assert_eq!(check_games(board, 30), [MissedWin, GaveBoardAway, GaveFreeChoice]);
    }
}
