//! The search's positions must agree with [`Game`], which `tests/engine/` checks against a naive
//! referee.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::gomoku::net::ShapeNet;
use super::gomoku::shapes::Threat;
use super::prover::Prover;
use super::*;
use crate::{Game, Mark, Outcome, Rules};

fn follow(mut game: Game, mut position: impl Position, picks: &[Index]) {
    for pick in picks {
        let Some(mover) = game.to_move() else { break };
        let moves = position.legal_moves();
        let mut squares: Vec<_> = moves.iter().map(|&mv| position.square(mv)).collect();
        squares.sort();
        assert_eq!(squares, game.legal_moves().collect::<Vec<_>>());
        let wins = |&square| game.after(square).unwrap().outcome() == Some(Outcome::Win(mover));
        assert_eq!(position.wins_at_once(), squares.iter().any(wins));

        let mv = *pick.get(&moves);
        let before = (position.key(), position.estimate(), position.must_block());
        position.play(mv);
        position.undo(mv);
        assert_eq!((position.key(), position.estimate(), position.must_block()), before);

        position.play(mv);
        game.play(position.square(mv)).unwrap();
        let expected = game.outcome().map(|outcome| match outcome {
            Outcome::Draw => 0,
            Outcome::Win(winner) if winner == mover => -win_at(position.marks()),
            Outcome::Win(_) => win_at(position.marks()),
        });
        assert_eq!(position.final_score(), expected);
    }
}

fn grid_rules() -> impl Strategy<Value = Rules> {
    let sized = (3..=20_u8, 3..=20_u8, 3..=8_u8)
        .prop_map(|(w, h, k)| Rules::in_a_row(w, h, k.min(w.max(h))).unwrap());
    prop_oneof![1 => Just(Rules::MISERE), 5 => sized]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn lanes_agree_with_the_game(rules in grid_rules(), picks in prop::collection::vec(any::<Index>(), 361)) {
        follow(Game::new(rules), GridPosition::new(&Game::new(rules)), &picks);
    }

    #[test]
    fn shapes_agree_with_the_game(width in 3..=20_u8, height in 5..=20_u8, picks in prop::collection::vec(any::<Index>(), 150)) {
        let game = Game::new(Rules::in_a_row(width, height, 5).unwrap());
        follow(game.clone(), GomokuPosition::new(&game, ShapeNet::learned()), &picks);
    }

    #[test]
    fn boards_agree_with_the_game(picks in prop::collection::vec(any::<Index>(), 81)) {
        let game = Game::new(Rules::ULTIMATE);
        follow(game.clone(), UltimatePosition::new(&game, ultimate::net::NetJudge::new(ultimate::net::Net::learned())), &picks);
    }
}

fn sequences(position: &mut UltimatePosition<RandomFill>, length: u32) -> u64 {
    let moves = position.legal_moves();
    if length == 1 {
        return moves.len() as u64;
    }
    let follow = |mv| {
        position.play(mv);
        let count = sequences(position, length - 1);
        position.undo(mv);
        count
    };
    moves.into_iter().map(follow).sum()
}

/// Counted with OpenSpiel 2.0.2, and the last by the crossfish engine. No game ends this early.
#[test]
fn ultimate_has_the_known_number_of_openings() {
    let known = [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544, 281_067_408];
    let mut position = UltimatePosition::new(&Game::new(Rules::ULTIMATE), RandomFill);
    for (length, count) in (1..).zip(known) {
        assert_eq!(sequences(&mut position, length), count, "length {length}");
    }
}

fn unlimited() -> Clock {
    Clock::start(&Budget::new(std::time::Duration::MAX))
}

/// Random positions with `stones` placed, in which neither side can win at once.
fn quiet_positions(board: &str, stones: usize) -> impl Iterator<Item = Game> {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    let rules: Rules = board.parse().unwrap();
    (0..).filter_map(move |seed| {
        let (mut game, mut rng) =
            (Game::new(rules), rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..stones {
            game.play(game.legal_moves().choose(&mut rng)?).ok()?;
        }
        let position = GridPosition::new(&game);
        (game.outcome().is_none() && !position.wins_at_once() && position.must_block().is_none())
            .then_some(game)
    })
}

#[test]
fn what_the_prover_proves_the_exact_solver_confirms() {
    let mut long_wins = 0;
    for game in quiet_positions("7x6k5", 28).take(600) {
        let mut position = GomokuPosition::new(&game, ShapeNet::learned());
        for attacker in [Mark::X, Mark::O] {
            let Some(win) = position.prove_win(attacker, &unlimited()) else { continue };
            let proofs = Solver::new(&mut GridPosition::new(&game), unlimited())
                .prove(Until::BestMoveIsKnown);
            let score =
                proofs.score().unwrap() * if game.to_move() == Some(attacker) { 1 } else { -1 };
            assert!(score >= win_at(win.marks), "{game:?}");
            long_wins += usize::from(win.marks >= 28 + 5);
        }
    }
    assert!(long_wins >= 20, "{long_wins}");
}

/// Plays the proof against every legal defence, with [`Game`] as the only judge.
fn assert_proof_holds(prover: &mut Prover, game: &Game, attacker: Mark, most_marks: usize) {
    assert!(game.moves().len() <= most_marks, "too slow: {game:?}");
    let Some(mover) = game.to_move() else {
        return assert_eq!(game.outcome(), Some(Outcome::Win(attacker)), "{game:?}");
    };
    let moves = if mover == attacker {
        vec![prover.next_move().unwrap()]
    } else {
        prover.position.legal_moves()
    };
    for mv in moves {
        let next = game.after(prover.position.square(mv)).unwrap();
        prover.position.play(mv);
        assert_proof_holds(prover, &next, attacker, most_marks);
        prover.position.undo(mv);
    }
}

#[test]
fn a_proof_holds_against_every_defence() {
    let mut with_threes = 0;
    for game in quiet_positions("9x9k5", 24).take(400) {
        let (attacker, horizon) = (game.to_move().unwrap(), 24 + 17);
        let mut position = GomokuPosition::new(&game, ShapeNet::learned());
        let by_fours =
            Prover::new(&mut position, attacker, Threat::BareFour, horizon, unlimited()).solve();
        let mut prover =
            Prover::new(&mut position, attacker, Threat::OpenThree, horizon, unlimited());
        if let Some(marks) = prover.solve().unwrap() {
            assert_proof_holds(&mut prover, &game, attacker, marks.into());
            with_threes += usize::from(by_fours.unwrap().is_none());
        }
    }
    assert!(with_threes >= 20, "{with_threes}");
}
