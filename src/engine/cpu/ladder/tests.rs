//! Tests that each rung is at least as strong as the last, and that its low rungs err as people do.

use std::collections::HashMap;
use std::time::Duration;

use super::Rung;
use super::lookahead::{self, Lookahead};
use crate::{Budget, Game, Mark, Outcome, Rules, Square, analyze};

fn all_rungs() -> Vec<Rung> {
    (1..).map_while(Rung::new).collect()
}

fn game(board: &str, moves: &str) -> Game {
    let mut game = Game::new(board.parse().unwrap());
    for square in moves.split_whitespace() {
        game.play(square.parse().unwrap()).unwrap();
    }
    game
}

/// The marks on a board, which are all that the rest of a game depends on.
type Marks = Vec<Option<Mark>>;

fn marks(game: &Game) -> Marks {
    game.rules().squares().map(|square| game.mark_at(square)).collect()
}

/// Works out exact scores on one solved board, over every game that can be played.
struct Calculator {
    rules: Rules,
    moves: HashMap<(Marks, Lookahead), Vec<Square>>,
}

impl Calculator {
    /// Returns the expected score of one player against another, playing each mark equally often. A
    /// player is given as the list of lookaheads that it picks from.
    fn score(&mut self, player: &[Lookahead], opponent: &[Lookahead]) -> f64 {
        let start = Game::new(self.rules);
        let as_x = self.score_of_mover(&start, player, opponent, &mut HashMap::new());
        let as_o = 1.0 - self.score_of_mover(&start, opponent, player, &mut HashMap::new());
        f64::midpoint(as_x, as_o)
    }

    fn score_of_mover(
        &mut self,
        game: &Game,
        mover: &[Lookahead],
        waiter: &[Lookahead],
        known: &mut HashMap<Marks, f64>,
    ) -> f64 {
        match game.outcome() {
            Some(Outcome::Draw) => return 0.5,
            Some(Outcome::Win(winner)) => {
                return f64::from(winner == game.mover());
            }
            None => {}
        }
        if let Some(&score) = known.get(&marks(game)) {
            return score;
        }

        let mut score = 0.0;
        for &lookahead in mover {
            let moves =
                self.moves.entry((marks(game), lookahead)).or_insert_with(|| lookahead.moves(game));
            let chance = 1.0 / (mover.len() * moves.len()) as f64;
            for square in moves.clone() {
                let next = game.after(square).unwrap();
                score += chance * (1.0 - self.score_of_mover(&next, waiter, mover, known));
            }
        }
        known.insert(marks(game), score);
        score
    }
}

/// The tolerance for floating-point rounding.
const ROUNDING: f64 = 1e-9;

fn assert_each_rung_is_at_least_as_good_as_the_last(board: &str) {
    let mut calculator = Calculator { rules: board.parse().unwrap(), moves: HashMap::new() };
    let random = [Lookahead::Nothing];
    let perfect = [Lookahead::Perfect];

    let mut below = random.to_vec();
    for rung in all_rungs() {
        let player = lookahead::of(rung);
        let head_to_head = calculator.score(&player, &below);
        assert!(head_to_head > 0.5 - ROUNDING, "{rung:?} scores {head_to_head} on {board}");
        for opponent in [random, perfect] {
            let gain = calculator.score(&player, &opponent) - calculator.score(&below, &opponent);
            assert!(gain > -ROUNDING, "{rung:?} gains {gain} against {opponent:?} on {board}");
        }
        below = player;
    }
    assert!(calculator.score(&below, &random) > 0.8, "{board}");
}

#[test]
fn on_classic_each_rung_is_at_least_as_good_as_the_last() {
    assert_each_rung_is_at_least_as_good_as_the_last("classic");
}

#[test]
fn in_misere_each_rung_is_at_least_as_good_as_the_last() {
    assert_each_rung_is_at_least_as_good_as_the_last("misere");
}

/// The larger solved boards have too many positions to enumerate every game, so each position of
/// some games is solved instead.
#[test]
fn in_each_position_a_higher_rung_is_at_least_as_likely_to_play_a_best_move() {
    for board in ["4x4", "4x4k3", "4x3k3", "3x5k3", "5x3k4"] {
        for seed in 0..10 {
            let mut game = game(board, "");
            while let Some(square) = Rung::LOWEST.choose_move(&game, seed, &Budget::default()) {
                let chances = chances_of_a_best_move(&game);
                assert!(chances.is_sorted_by(|lower, upper| *upper > lower - ROUNDING), "{game:?}");
                assert_eq!(chances.last(), Some(&1.0), "{game:?}");
                game.play(square).unwrap();
            }
        }
    }
}

/// Returns each rung's exact chance of playing a move that keeps the game's result.
fn chances_of_a_best_move(game: &Game) -> Vec<f64> {
    let analysis = analyze(game, &Budget::new(Duration::MAX));
    let result = analysis.value().unwrap().outcome();
    let keeps_result = |square: &&Square| analysis.value_of(**square).unwrap().outcome() == result;

    let mut by_lookahead = HashMap::new();
    let mut chances = Vec::new();
    for rung in all_rungs() {
        let lookaheads = lookahead::of(rung);
        let mut sum = 0.0;
        for &lookahead in &lookaheads {
            sum += *by_lookahead.entry(lookahead).or_insert_with(|| {
                let moves = lookahead.moves(game);
                moves.iter().filter(keeps_result).count() as f64 / moves.len() as f64
            });
        }
        chances.push(sum / lookaheads.len() as f64);
    }
    chances
}

/// Counts the seeds, out of 200, with which a rung plays `square`.
fn times_played(rung: u8, game: &Game, square: &str) -> usize {
    let rung = Rung::new(rung).unwrap();
    let plays_it =
        |&seed: &u64| rung.choose_move(game, seed, &Budget::default()) == square.parse().ok();
    (0..200).filter(plays_it).count()
}

#[test]
fn a_low_rung_overlooks_a_diagonal_more_often_than_a_row() {
    let row = game("gomoku", "e8 d8 f8 a1 g8 o1 h8");
    let diagonal = game("gomoku", "e5 d4 f6 a15 g7 o1 h8");
    assert!(times_played(6, &row, "i8") > times_played(6, &diagonal, "i9") + 20);

    let row = game("classic", "a1 c3 b1");
    let diagonal = game("classic", "a1 c1 b2");
    assert_eq!(times_played(7, &row, "c1"), 200);
    assert!(times_played(7, &diagonal, "c3") < 100);
}

#[test]
fn a_low_rung_overlooks_a_far_threat_more_often_than_a_near_one() {
    let near = game("gomoku", "e8 d8 f8 a1 g8 o1 h8");
    let far = game("gomoku", "h8 d8 f8 a1 g8 o1 e8");
    assert!(times_played(6, &near, "i8") > times_played(6, &far, "i8") + 20);
}

#[test]
fn every_rung_has_a_legal_move_that_no_time_limit_changes() {
    let no_time = Budget::new(Duration::ZERO);
    let ample_time = Budget::new(Duration::MAX);
    for (board, moves) in
        [("ultimate", "e5 d4"), ("gomoku", "h8 i9"), ("20x3k6", "j2"), ("5x4k4", "")]
    {
        let game = game(board, moves);
        for rung in all_rungs() {
            let square = rung.choose_move(&game, 1, &no_time).unwrap();
            assert!(game.after(square).is_ok(), "{rung:?} on {board}");
            assert_eq!(
                rung.choose_move(&game, 1, &ample_time),
                Some(square),
                "{rung:?} on {board}"
            );
        }
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let finished = game("classic", "a1 a2 b1 b2 c1");
    assert_eq!(Rung::HIGHEST.choose_move(&finished, 1, &Budget::default()), None);
}
