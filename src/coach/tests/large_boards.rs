//! Reasons, values and reviews where not everything can be solved.

use std::collections::BTreeSet;

use tictactoe::{Level, Mark, Outcome, analyze, cpu_move};

use super::*;

/// Every position of some careless games.
fn positions(rules: Rules, games: u64) -> impl Iterator<Item = Game> {
    (0..games).flat_map(move |seed| {
        let next = move |game: &Game| game.after(cpu_move(game, Level::Easy, seed, &ample())?).ok();
        std::iter::successors(Some(Game::new(rules)), next).filter(|game| game.outcome().is_none())
    })
}

/// The lines through a square, as `m` for `mark`, `.` for free and `x` for the rest. `*` stands
/// for the square itself.
fn lines_through(
    game: &Game,
    mark: Mark,
    at: Square,
    reach: i8,
    within: impl Fn(Square) -> bool,
) -> [String; 4] {
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, down)| {
        let sign = |step: i8| {
            let (column, row) = (
                at.column().wrapping_add_signed(right * step),
                at.row().wrapping_add_signed(down * step),
            );
            match Square::new(column, row).filter(|&it| game.rules().contains(it) && within(it)) {
                _ if step == 0 => '*',
                Some(square) if game.mark_at(square) == Some(mark) => 'm',
                Some(square) if game.mark_at(square).is_none() => '.',
                _ => 'x',
            }
        };
        (-reach..=reach).map(sign).collect()
    })
}

const FOURS: [&str; 5] = [".mmmm", "m.mmm", "mm.mm", "mmm.m", "mmmm."];
const OPEN_THREES: [&str; 4] = ["..mmm.", ".m.mm.", ".mm.m.", ".mmm.."];

fn is_true_in_gomoku(game: &Game, tip: &Tip) -> bool {
    let (mover, at) = (game.to_move().unwrap(), tip.square);
    let has = |mark, reach, here: &str, shapes: &[&str]| {
        let holds =
            |line: String| shapes.iter().any(|shape| line.replace('*', here).contains(shape));
        lines_through(game, mark, at, reach, |_| true).map(holds)
    };
    let marked = |mark| {
        tip.about.iter().filter(|&&it| game.after(at).unwrap().mark_at(it) == Some(mark)).count()
    };
    let (own, other) = (mover, mover.opponent());
    match tip.reason {
        Reason::Wins => has(own, 4, "m", &["mmmmm"]).contains(&true) && marked(own) >= 5,
        Reason::Blocks { length: Some(4) } => {
            has(other, 4, "m", &["mmmmm"]).contains(&true) && marked(other) >= 4
        }
        Reason::MakesAThreat { length: 4 } => {
            has(own, 4, "m", &FOURS).contains(&true) && marked(own) >= 4
        }
        Reason::MakesOpenRun { length: 3 } => {
            has(own, 4, "m", &OPEN_THREES).contains(&true) && marked(own) >= 3
        }
        Reason::BlocksOpenRun { length: 3 } => {
            let (before, after) =
                (has(other, 5, ".", &OPEN_THREES), has(other, 6, "x", &OPEN_THREES));
            (0..4).any(|way| before[way] && !after[way]) && marked(other) == 3
        }
        Reason::Estimate(None) => {
            let shapes = [has(own, 4, "m", &FOURS), has(other, 4, "m", &["mmmmm"])];
            !shapes.as_flattened().contains(&true)
        }
        _ => false,
    }
}

fn is_true_in_ultimate(game: &Game, tip: &Tip) -> bool {
    let (mover, after) = (game.to_move().unwrap(), game.after(tip.square).unwrap());
    let board_of = |square: Square| (square.column() / 3, square.row() / 3);
    let could_take = |game: &Game, at: Square| {
        let lines = lines_through(game, mover.opponent(), at, 2, |it| board_of(it) == board_of(at));
        game.mark_at(at).is_none()
            && lines.iter().any(|line| line.replace('*', "m").contains("mmm"))
    };
    let takes = |game: &Game| {
        game.legal_moves().any(|reply| {
            game.after(reply).unwrap().small_board_outcome(reply)
                == Some(Outcome::Win(mover.opponent()))
        })
    };
    let has_choice = |game: &Game| BTreeSet::from_iter(game.legal_moves().map(board_of)).len() > 1;
    let others = || game.legal_moves().map(|other| game.after(other).unwrap());
    let mut neighbours = game.rules().squares().filter(|&it| board_of(it) == board_of(tip.square));
    let marks_their_board =
        tip.about.len() == 9 && after.legal_moves().all(|it| tip.about.contains(&it));
    match tip.reason {
        Reason::Wins => after.outcome() == Some(Outcome::Win(mover)),
        Reason::Blocks { .. } | Reason::SavesABoard if !could_take(game, tip.square) => false,
        Reason::Blocks { length: None } => {
            let holds =
                |it: Square| game.small_board_outcome(it) == Some(Outcome::Win(mover.opponent()));
            let (x, y) = board_of(tip.square);
            let line = |way: usize| [0, 1, 2].map(|n| [(n, y), (x, n), (n, n), (n, 2 - n)][way]);
            (0..4).map(line).any(|boards| {
                boards.contains(&(x, y))
                    && boards
                        .iter()
                        .all(|&it| it == (x, y) || holds(Square::new(3 * it.0, 3 * it.1).unwrap()))
            })
        }
        Reason::TakesABoard => after.small_board_outcome(tip.square) == Some(Outcome::Win(mover)),
        Reason::SavesABoard => !neighbours.any(|at| could_take(&after, at)),
        Reason::SendsWhereNothingIsTaken => {
            !takes(&after) && others().any(|it| takes(&it)) && marks_their_board
        }
        Reason::KeepsAFreeChoice => {
            !has_choice(&after) && others().any(|it| has_choice(&it)) && marks_their_board
        }
        Reason::Estimate(None) => {
            after.small_board_outcome(tip.square) != Some(Outcome::Win(mover))
        }
        _ => false,
    }
}

/// With no search, so that every reason is one that can be seen on the board.
#[test]
fn the_reason_given_for_any_move_is_true() {
    type Referee = fn(&Game, &Tip) -> bool;
    for (rules, games, is_true, kinds) in [
        (Rules::GOMOKU, 4, is_true_in_gomoku as Referee, 6),
        (Rules::ULTIMATE, 20, is_true_in_ultimate, 7),
    ] {
        let mut seen = BTreeSet::new();
        for game in positions(rules, games) {
            let analysis = analyze(&game, &Budget::new(Duration::ZERO));
            for tip in game.legal_moves().map(|square| Tip::new(&game, &analysis, square)) {
                assert!(
                    is_true(&game, &tip),
                    "{tip} after {:?}",
                    crate::text::import::share_line(&game)
                );
                assert!(format!("It {:#}", tip.reason).len() <= 20);
                seen.insert(tip.reason.to_string());
            }
        }
        assert_eq!(seen.len(), kinds, "{seen:?}");
    }
}

fn advice(text: &str, nodes: u64) -> Advice {
    Advice::new(&mut Engine::default(), &game(text), &ample().with_nodes(nodes))
}

#[test]
fn a_tip_names_a_shape_or_a_proof_and_otherwise_the_chance() {
    let reason = |text| advice(text, 300_000).tip.unwrap().reason.to_string();
    assert_eq!(reason("gomoku: g8 a1 h8 o1 i8"), "blocks an open three");
    assert_eq!(
        reason("gomoku: h12 f12 g11 e11 e10 d10 f10 d9 h10 e9 f9 e8 h8 h7"),
        "starts a forced win"
    );
    assert!(reason("gomoku: h8").starts_with("has a chance of about "));
}

#[test]
fn values_show_the_best_three_or_the_squares_that_do_not_lose() {
    let shown = advice("ultimate: e5", 50_000).values.shown();
    assert!(
        shown.len() == 3
            && shown.iter().all(|(_, worth)| worth.words(Mark::O).starts_with("about"))
    );
    let shown = advice("gomoku: g8 a1 h8 o1 i8", 300_000).values.shown();
    assert_eq!(
        BTreeSet::from_iter(shown.iter().map(|(at, _)| at.to_string())),
        ["F8", "J8"].map(String::from).into()
    );
}

#[test]
fn a_review_blames_a_move_only_where_it_can_name_a_better_one() {
    let review = reviewed("gomoku: h8 h9 i8 i9 g8 a1 j8 k8 f8", &ample().with_nodes(60_000));
    let judged = review.judged(review.worst_move(None).unwrap()).unwrap();
    assert_eq!((judged.mover, judged.verdict.is_some()), (Mark::O, true));
    assert!(!judged.before.is_proven() && judged.before > judged.after);
    let too_late = review.judged(7).unwrap();
    assert_eq!((too_late.before, too_late.verdict), (Chance::LOSS, None));
    for index in review.blamed() {
        let (judged, mut game) =
            (review.judged(index).unwrap(), position_after(&review.game, index));
        let better = judged.better.unwrap();
        assert!(better.line[0] == better.tip.square && better.tip.square != judged.played);
        better.line.iter().for_each(|&square| game.play(square).unwrap());
    }
}

#[test]
fn a_move_is_not_blamed_where_every_move_already_loses() {
    let lost =
        "e5 d6 c7 h3 e9 e7 d1 c1 i2 g5 a4 c3 i8 i5 h5 f6 i7 i3 g7 c2 h4 d2 c5 h6 f8 i6 h7 f2 g6 c8";
    for played in game(lost).legal_moves() {
        let imported = Imported { game: game(lost).after(played).unwrap(), set_up: 30 };
        let review =
            Review::new(imported).completed(&mut Engine::default(), &ample().with_nodes(200_000));
        assert_eq!(review.judged(30).unwrap().verdict, None, "{played}");
    }
}
