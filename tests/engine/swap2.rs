//! The Swap2 opening: its rule, and how the CPU makes and answers one.

use std::collections::HashSet;
use std::time::Duration;

use tictactoe::Swap2Choice::{AddTwo, Take};
use tictactoe::{Budget, Game, Level, Mark, Rules, Rung, Swap2, Swap2Move, Swap2Stage, analyze};

/// The time is so ample that only node limits stop these searches, so the tests do not depend on
/// the machine's speed.
fn ample_budget() -> Budget {
    Budget::new(Duration::from_secs(600))
}

fn game_of(rules: Rules, squares: &str) -> Game {
    let mut game = Game::new(rules);
    for square in squares.split_whitespace() {
        game.play(square.parse().unwrap()).unwrap();
    }
    game
}

/// Lets a level place stones until a choice is due.
fn with_stones(mut game: Game, opening: Swap2, level: Level, seed: u64) -> Game {
    while game.moves().len() < opening.stones() {
        let Some(Swap2Move::Place(square)) = opening.cpu_move(&game, level, seed, &ample_budget())
        else {
            panic!("a stone is due");
        };
        game.play(square).unwrap();
    }
    game
}

/// Returns how far the position's chance is from 0.5, by an independent search.
fn imbalance(game: &Game) -> f64 {
    (analyze(game, &ample_budget().with_nodes(200_000)).chance().unwrap() - 0.5).abs()
}

#[test]
fn swap2_opens_every_board_for_five_in_a_row_but_renju() {
    for board in ["gomoku", "standard20", "caro", "caro-free", "9x7k5"] {
        assert!(Swap2::opens(board.parse().unwrap()), "{board}");
    }
    for board in ["renju", "renju19", "classic", "ultimate", "15x15k6"] {
        assert!(!Swap2::opens(board.parse().unwrap()), "{board}");
    }
}

#[test]
fn each_choice_is_allowed_only_at_its_stage_and_gives_the_opener_a_mark() {
    let [two, three, four, five] = ["h8 h9", "h8 h9 l5", "h8 h9 l5 a1", "h8 h9 l5 a1 b2"]
        .map(|squares| game_of(Rules::GOMOKU, squares));
    let start = Swap2::default();
    assert_eq!(start.stage(&two), Some(Swap2Stage::ThreeStones));
    assert_eq!(start.after(&two, Take(Mark::X)), None);

    let added = start.after(&three, AddTwo).unwrap();
    assert_eq!(added.stage(&four), Some(Swap2Stage::TwoStones));
    assert_eq!(added.after(&four, Take(Mark::X)), None);
    assert_eq!(added.after(&five, AddTwo), None);
    assert_eq!(added.openers_mark(), None);

    for mark in [Mark::X, Mark::O] {
        let early = start.after(&three, Take(mark)).unwrap();
        assert_eq!((early.stage(&three), early.openers_mark()), (None, Some(mark.opponent())));
        assert_eq!(early.after(&five, Take(mark)), None);

        let mut late = added.after(&five, Take(mark)).unwrap();
        assert_eq!((late.stage(&five), late.openers_mark()), (None, Some(mark)));
        assert_eq!(late.undo(&five), Some(Take(mark)));
        assert_eq!((late.undo(&five), late.undo(&four)), (None, None));
        assert_eq!((late.undo(&three), late), (Some(AddTwo), start));
    }
}

#[test]
fn hard_takes_the_side_that_is_far_ahead() {
    let positions = [
        ("h8 a1 i8", Mark::X),
        ("a1 h8 o15", Mark::O),
        ("h8 a1 i8 o1 h9", Mark::X),
        ("a1 h8 o15 i8 a15", Mark::O),
    ];
    for rules in [Rules::GOMOKU, Rules::STANDARD, Rules::CARO] {
        for (squares, better) in positions {
            let game = game_of(rules, squares);
            let opening = match game.moves().len() {
                3 => Swap2::default(),
                _ => Swap2::default().after(&game, AddTwo).unwrap(),
            };
            let choice =
                opening.cpu_move(&game, Level::Hard, 1, &ample_budget().with_nodes(50_000));
            assert_eq!(choice, Some(Swap2Move::Choose(Take(better))), "{rules} {squares}");
        }
    }
}

#[test]
fn hards_openings_differ_and_are_more_balanced_than_random_ones() {
    const SEEDS: u64 = 8;
    let empty = Game::new(Rules::STANDARD);
    let opened_by = |level| -> Vec<Game> {
        (0..SEEDS).map(|seed| with_stones(empty.clone(), Swap2::default(), level, seed)).collect()
    };
    let mean_distance = |games: &[Game]| games.iter().map(imbalance).sum::<f64>() / SEEDS as f64;

    let hards = opened_by(Level::Hard);
    let distinct: HashSet<_> = hards.iter().map(Game::moves).collect();
    assert_eq!(distinct.len(), hards.len());

    // The search that judges is deeper than Hard's, and now and then sees a lead that Hard did
    // not.
    let balanced = hards.iter().filter(|game| imbalance(game) < 0.1).count();
    assert!(balanced >= 6, "{balanced} of {SEEDS}");
    let distance = mean_distance(&hards);
    assert!(distance < mean_distance(&opened_by(Level::Random)), "{distance}");
}

#[test]
fn a_seed_gives_the_same_stones_again() {
    let open = || with_stones(Game::new(Rules::CARO), Swap2::default(), Level::Medium, 5);
    assert_eq!(open(), open());
}

#[test]
fn every_cpu_finishes_an_opening_on_the_smallest_board_and_with_no_budget() {
    let cancelled = ample_budget();
    cancelled.cancel();
    for (board, budget) in [("5x3k5", ample_budget().with_nodes(20_000)), ("gomoku", cancelled)] {
        let finish = |step: &dyn Fn(Swap2, &Game) -> Option<Swap2Move>| {
            let mut game = Game::new(board.parse().unwrap());
            let mut opening = Swap2::default();
            while opening.stage(&game).is_some() {
                match step(opening, &game).unwrap() {
                    Swap2Move::Place(square) => game.play(square).unwrap(),
                    Swap2Move::Choose(choice) => opening = opening.after(&game, choice).unwrap(),
                }
            }
            assert_eq!(game.moves().len(), opening.stones());
            assert_eq!(step(opening, &game), None);
        };
        for &level in Level::ALL {
            finish(&|opening, game| opening.cpu_move(game, level, 3, &budget));
        }
        finish(&|opening, game| opening.rung_move(game, Rung::LOWEST, 3, &budget));
    }
}
