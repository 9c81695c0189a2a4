//! The search's positions must agree with [`Game`], which `tests/rules.rs` checks against a naive
//! referee.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Game, Outcome, Rules};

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
    fn boards_agree_with_the_game(picks in prop::collection::vec(any::<Index>(), 81)) {
        let game = Game::new(Rules::ULTIMATE);
        follow(game.clone(), UltimatePosition::new(&game), &picks);
    }
}

fn sequences(position: &mut UltimatePosition, length: u32) -> u64 {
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
    let mut position = UltimatePosition::new(&Game::new(Rules::ULTIMATE));
    for (length, count) in (1..).zip(known) {
        assert_eq!(sequences(&mut position, length), count, "length {length}");
    }
}
