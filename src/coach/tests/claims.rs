//! An estimate is never reported as a proof. However early the search is stopped, whatever the
//! coach claims agrees with a full solve.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tictactoe::{Game, Outcome, Square};

use super::random_start::set_up_game;
use super::referee::positions_of;
use super::{advice, assert_reads_well, review_from};
use crate::coach::review::commentary;
use crate::coach::testing::{
    NODE_COUNTS, Solved, WIN_BEHIND_DRAWS, game, nodes, solved_positions, square,
};
use crate::coach::tips::reason::Reason;
use crate::coach::{Chance, Listener, MoveValue, Review, Tip, TurningPoint};
use crate::formats::import::moves_line;
use crate::text::words::moves_to_win;

pub fn is_true_of(solved: &Solved, tip: &Tip) -> bool {
    let truth = &solved.truth;
    let value = truth.value_of(tip.square).unwrap();
    let result = solved.chance_of(tip.square);
    let is_best = truth.best().contains(&tip.square);
    match tip.reason {
        Reason::Wins
        | Reason::MakesTwoThreats
        | Reason::ForcesAFoul(_)
        | Reason::ForcesAWin { moves: None, .. } => result == Chance::Win,
        Reason::EndsInACount(count) => value.outcome() == Outcome::Win(count.winner),
        Reason::IsTheOnlyMove => {
            let mut others = solved.game.legal_moves().filter(|&other| other != tip.square);
            others.all(|other| solved.chance_of(other) == Chance::Loss)
        }
        Reason::MayNotBlock(_) => solved.chance() == Chance::Loss,
        Reason::ForcesAWin { moves: Some(moves), .. } => {
            result == Chance::Win && moves == moves_to_win(value, solved.game.to_move().unwrap())
        }
        Reason::HoldsTheDraw | Reason::StopsAFork => result == Chance::Draw && is_best,
        Reason::DrawsButMayMissAWin => result == Chance::Draw,
        Reason::LosesLatest | Reason::HeadsForALostCount | Reason::HeadsForALostLine(_) => {
            result == Chance::Loss && is_best
        }
        Reason::Hopeless => {
            result == Chance::Loss && truth.moves().all(|(_, other)| other == Some(value))
        }
        // The other reasons claim no result.
        _ => true,
    }
}

pub fn is_true_or_unproven(solved: &Solved, square: Square, worth: MoveValue) -> bool {
    match worth {
        MoveValue::Exact(value) => solved.truth.value_of(square) == Some(value),
        MoveValue::Chance(Chance::Estimated(_)) | MoveValue::Unknown => true,
        MoveValue::Chance(proof) => proof == solved.chance_of(square),
    }
}

#[test]
fn tips_and_values_claim_only_what_is_true() {
    for solved in solved_positions() {
        for count in NODE_COUNTS {
            let case = format!("{} with {count} nodes", moves_line(&solved.game));
            let advice = advice(&solved.game, &nodes(count));

            let tip = advice.tip.unwrap();
            assert!(is_true_of(&solved, &tip), "{tip} in {case}");
            assert_reads_well(&tip);
            for (square, worth) in advice.values.moves {
                assert!(is_true_or_unproven(&solved, square, worth), "{square} in {case}");
            }
        }
    }
}

/// Returns budgets that grow by a quarter at a time, from one that proves nothing in
/// [`WIN_BEHIND_DRAWS`] to one that proves it all.
fn finely_growing_counts() -> impl Iterator<Item = u64> {
    let counts = std::iter::successors(Some(1_000), |count| Some(count + count / 4));
    counts.take_while(|&count| count < 2_000_000)
}

#[test]
fn a_tip_does_not_call_a_position_drawn_while_a_win_is_still_open() {
    let game = game(WIN_BEHIND_DRAWS);
    let tips: Vec<Tip> =
        finely_growing_counts().map(|count| advice(&game, &nodes(count)).tip.unwrap()).collect();

    assert!(tips.iter().all(|tip| tip.reason != Reason::HoldsTheDraw));
    assert!(tips.iter().any(|tip| tip.reason == Reason::DrawsButMayMissAWin));
    assert!([square("d3"), square("d4")].contains(&tips.last().unwrap().square));
}

/// Returns the results before and after a move that a judgement in these words claims.
fn results_claimed_by(judgement: &str) -> Option<Vec<[Chance; 2]>> {
    let results = match judgement {
        _ if judgement.ends_with("force a win") || judgement.ends_with("forces a win") => {
            let (effect, _consequence) = judgement.split_once(": it ")?;
            let mut results = results_claimed_by(effect)?;
            results.retain(|&[_, after]| after == Chance::Loss);
            results
        }
        "wins" | "keeps the win" => vec![[Chance::Win, Chance::Win]],
        "threw away the win" => vec![[Chance::Win, Chance::Draw], [Chance::Win, Chance::Loss]],
        "holds the draw" => vec![[Chance::Draw, Chance::Draw]],
        "threw away the draw" => vec![[Chance::Draw, Chance::Loss]],
        "comes too late: every move loses" => vec![[Chance::Loss, Chance::Loss]],
        _ if judgement.starts_with("wins on") || judgement.starts_with("forces a foul") => {
            vec![[Chance::Win, Chance::Win]]
        }
        _ if judgement.starts_with("loses, as") => vec![[Chance::Loss, Chance::Loss]],
        _ if judgement == "loses" || judgement.starts_with("loses on") => {
            [Chance::Win, Chance::Draw, Chance::Loss].map(|before| [before, Chance::Loss]).to_vec()
        }
        _ => {
            let names_a_result = ["win", "draw", "los"].iter().any(|word| judgement.contains(word));
            assert!(!names_a_result, "{judgement}");
            return None;
        }
    };
    Some(results)
}

/// Checks a review against `positions`, which are those of its judged moves.
pub fn assert_review_is_true(review: &Review, positions: &[Solved], case: &str) {
    let mut true_mistakes = Vec::new();
    for solved in positions {
        let index = solved.game.moves().len();
        let judged = review.judged(index).unwrap();
        let before = solved.chance();
        let after = solved.chance_of(judged.played);
        assert!(!judged.before.is_proven() || judged.before == before, "move {index} of {case}");
        assert!(!judged.after.is_proven() || judged.after == after, "move {index} of {case}");

        let judgement = commentary::judgement(review, index, &judged, Listener::Onlooker).long;
        if let Some(claimed) = results_claimed_by(&judgement) {
            assert!(claimed.contains(&[before, after]), "{judgement} in {case}");
        }
        if let Some(better) = judged.better {
            assert!(is_true_of(solved, &better.tip), "{} in {case}", better.tip);
        }
        if let Some(point) = TurningPoint::of(review)
            && point.is_proven
            && point.index.is_none_or(|turning| index > turning)
        {
            let expected = if judged.mover == point.loser { Chance::Loss } else { Chance::Win };
            assert_eq!(before, expected, "move {index} of {case}");
        }
        if before != after {
            true_mistakes.push(index);
        }
    }

    if commentary::summary(review).long.ends_with("in this game") {
        assert_eq!(review.mistakes().collect::<Vec<_>>(), true_mistakes, "{case}");
    }
}

/// Adds up to four random moves to a game.
fn played_on(game: &Game, rng: &mut StdRng) -> Game {
    let mut game = game.clone();
    for _ in 0..4 {
        if let Some(square) = game.legal_moves().choose(rng) {
            game.play(square).unwrap();
        }
    }
    game
}

#[test]
fn a_review_claims_only_what_is_true() {
    let mut rng = StdRng::seed_from_u64(1);
    for start in solved_positions() {
        let first = start.game.moves().len();
        let game = played_on(&start.game, &mut rng);
        let indexes = first..game.moves().len();
        let positions: Vec<Solved> =
            indexes.map(|index| Solved::new(game.rewound_to(index))).collect();

        for count in NODE_COUNTS {
            let review = review_from(&game, first, &nodes(count));
            let case = format!("{} with {count} nodes", moves_line(&game));
            assert_review_is_true(&review, &positions, &case);
        }
    }
}

#[test]
fn tips_and_reviews_claim_only_what_is_true_of_positions_that_were_set_up() {
    let mut rng = StdRng::seed_from_u64(1);
    let boards = ["classic", "misere", "5x4k4", "ultimate", "ultimate-most", "renju7", "caro7"];
    for board in boards {
        for seed in 0..8 {
            let playable = if board.starts_with("ultimate") { 13 } else { 7 };
            let start = set_up_game(board.parse().unwrap(), playable, seed);
            let game = played_on(&start, &mut rng);
            let positions: Vec<Solved> = positions_of(&game).map(Solved::new).collect();

            for count in [1, 300, 30_000] {
                let case = format!("{board}, seed {seed}, with {count} nodes");
                let tip = advice(&start, &nodes(count)).tip.unwrap();
                assert!(is_true_of(&positions[0], &tip), "{tip} in {case}");
                assert_review_is_true(&review_from(&game, 0, &nodes(count)), &positions, &case);
            }
        }
    }
}

#[test]
fn a_review_does_not_say_that_a_move_holds_the_draw_where_it_missed_a_win() {
    let solved = Solved::new(game(WIN_BEHIND_DRAWS));
    let first = solved.game.moves().len();
    let drawing = solved.game.legal_moves().find(|&at| solved.chance_of(at) == Chance::Draw);
    let game = solved.game.after(drawing.unwrap()).unwrap();

    let mut judgements = Vec::new();
    for count in finely_growing_counts() {
        let review = review_from(&game, first, &nodes(count));
        let judged = review.judged(first).unwrap();
        judgements.push(commentary::judgement(&review, first, &judged, Listener::Onlooker).long);
    }
    assert!(judgements.iter().all(|judgement| !judgement.ends_with("holds the draw")));
    assert!(judgements.last().unwrap().ends_with("threw away the win"));
}
