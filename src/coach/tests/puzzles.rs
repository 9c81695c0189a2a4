//! Puzzles, against a search that knows only the rules.

use tictactoe::{Level, Mark, Outcome};

use super::*;
use crate::play::{Fingerprint, GameRecord, Player, Practice, PuzzleProgress};

/// Whether `solver`, who has just moved, wins with at most `more` further moves.
fn wins(game: &Game, solver: Mark, more: u16) -> bool {
    let is_won = |game: &Game| game.outcome().map(|outcome| outcome == Outcome::Win(solver));
    is_won(game).unwrap_or_else(|| {
        game.legal_moves().map(|reply| game.after(reply).unwrap()).all(|next| {
            is_won(&next).unwrap_or_else(|| more > 0 && solutions(&next, more).next().is_some())
        })
    })
}

fn solutions(game: &Game, moves: u16) -> impl Iterator<Item = Square> {
    let solver = game.to_move().unwrap();
    game.legal_moves()
        .filter(move |&square| moves > 0 && wins(&game.after(square).unwrap(), solver, moves - 1))
}

fn made(board: &str, wins_in: u16, seed: u64) -> Option<Puzzle> {
    Puzzle::made(board.parse().unwrap(), wins_in, seed, &ample)
}

#[test]
fn a_puzzle_lists_every_quickest_win_and_each_move_is_ruled_rightly() {
    for (board, wins_in) in
        [("classic", 3), ("misere", 3), ("4x4", 2), ("ultimate", 3), ("5x5k4", 3), ("gomoku", 2)]
    {
        for seed in 0..3 {
            let puzzle = made(board, wins_in, seed).unwrap();
            let (game, solver) = (&puzzle.game, puzzle.game.to_move().unwrap());
            assert_eq!(
                (puzzle.wins_in, Some(&puzzle)),
                (wins_in, made(board, wins_in, seed).as_ref())
            );
            assert_eq!(
                Vec::from_iter(solutions(game, wins_in)),
                puzzle.solutions,
                "{board} {seed}"
            );
            assert_eq!(solutions(game, wins_in - 1).next(), None, "{board} {seed}");

            for played in game.legal_moves().take(12).chain(puzzle.solutions.clone()) {
                let next = game.after(played).unwrap();
                let left = |reply| solutions(&next.after(reply).unwrap(), wins_in - 1).count();
                let needs_all = |reply| {
                    next.after(reply).is_ok_and(|it| {
                        it.outcome().is_none() && solutions(&it, wins_in - 2).count() == 0
                    })
                };
                match puzzle.judge(&next, &mut Engine::default(), &ample().with_nodes(300_000)) {
                    Ruling::Right(reply) => {
                        assert!(puzzle.solutions.contains(&played) && needs_all(reply.unwrap()))
                    }
                    Ruling::Wrong(Some(reply), _)
                        if next.after(reply).unwrap().outcome().is_none() =>
                    {
                        assert_eq!(left(reply), 0)
                    }
                    Ruling::Wrong(..) => assert!(!wins(&next, solver, wins_in - 1)),
                }
            }
        }
    }
}

#[test]
fn a_wrong_move_at_the_last_step_is_refuted() {
    let solutions = vec!["c1".parse().unwrap()];
    let puzzle = Puzzle { game: game("a1 a2 b1 b2"), wins_in: 1, solutions, was_missed: true };
    let ruling = puzzle.judge(&game("a1 a2 b1 b2 a3"), &mut Engine::default(), &ample());
    assert_eq!(ruling, Ruling::Wrong("c2".parse().ok(), Some(Chance::LOSS)));
}

#[test]
fn a_board_without_forks_has_no_puzzle() {
    assert_eq!(made("3x4k4", 2, 1), None);
}

#[test]
fn with_no_share_of_the_time_there_is_still_an_easy_puzzle() {
    let wins_in = |share| {
        Puzzle::find(&Practice::typical(Rules::CLASSIC), 1, &ample(), share).map(|it| it.wins_in)
    };
    assert_eq!([TimeShare::WHOLE, TimeShare::one_in(u32::MAX)].map(wins_in), [Some(3), Some(2)]);
}

#[test]
fn puzzles_grow_harder_up_to_what_the_board_has() {
    let wanted = |rules, solved| {
        Puzzle::wanted(&Practice {
            progress: PuzzleProgress { solved, revisited: Vec::new() },
            ..Practice::typical(rules)
        })
    };
    assert_eq!(
        [0, 1, 2, 4, u32::MAX].map(|solved| wanted(Rules::ULTIMATE, solved)),
        [2, 2, 3, 4, 6]
    );
    assert_eq!(wanted(Rules::CLASSIC, 50), 3);
}

#[test]
fn only_the_players_own_missed_win_comes_back_and_only_until_it_is_found() {
    // X could have forked with the third mark, but lost.
    let played = game("classic: a1 b2 c3 c1 b1 a3");
    let mut practice = Practice::typical(Rules::CLASSIC);
    let record = |mark| GameRecord {
        game: played.clone(),
        ..GameRecord::new(Rules::CLASSIC, [Player::LOCAL, Player::Cpu(Level::Easy)], mark)
    };
    practice.games = vec![record(Mark::O)];
    assert_eq!(Puzzle::missed(&practice, &ample), None);

    practice.games.push(record(Mark::X));
    let puzzle = Puzzle::missed(&practice, &ample).unwrap();
    assert_eq!(
        (puzzle.game.moves().len(), &puzzle.solutions[..]),
        (4, &["a3".parse().unwrap()][..])
    );
    practice.progress.count(Some(Fingerprint::of(&puzzle.game)));
    assert_eq!(Puzzle::missed(&practice, &ample), None);
}
