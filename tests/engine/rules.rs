//! The engine against a naive referee that reads the whole board after every move.

use proptest::prelude::*;
use proptest::sample::Index;
use tictactoe::{Game, Mark, MoveError, Outcome, Rules, Square};

use crate::{game, seeded, square};

type Cells = Vec<Vec<Option<Mark>>>;

fn naive_outcome(cells: &Cells, length: usize) -> Option<Outcome> {
    let at =
        |x: isize, y: isize| *cells.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?;
    for (x, y) in (0..20).flat_map(|x| (0..20).map(move |y| (x, y))) {
        let Some(mark) = at(x, y) else { continue };
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            if (0..length as isize).all(|n| at(x + n * dx, y + n * dy) == Some(mark)) {
                return Some(Outcome::Win(mark));
            }
        }
    }
    cells.iter().flatten().all(Option::is_some).then_some(Outcome::Draw)
}

fn small_outcome(cells: &Cells, x: usize, y: usize) -> Option<Outcome> {
    naive_outcome(&cells[y * 3..][..3].iter().map(|row| row[x * 3..][..3].to_vec()).collect(), 3)
}

fn naive_ultimate_outcome(cells: &Cells) -> Option<Outcome> {
    let small = [0, 1, 2].map(|y| [0, 1, 2].map(|x| small_outcome(cells, x, y)));
    let winner = |outcome| if let Some(Outcome::Win(mark)) = outcome { Some(mark) } else { None };
    let all_closed = small.iter().flatten().all(Option::is_some);
    naive_outcome(&small.map(|row| row.map(winner).to_vec()).to_vec(), 3)
        .or(all_closed.then_some(Outcome::Draw))
}

fn naive_ultimate_allows(cells: &Cells, last: Option<&Square>, (x, y): (usize, usize)) -> bool {
    let is_open = |&(x, y): &(usize, usize)| small_outcome(cells, x, y).is_none();
    let named = last.map(|last| (usize::from(last.column() % 3), usize::from(last.row() % 3)));
    let board = (x / 3, y / 3);
    is_open(&board) && named.filter(is_open).is_none_or(|named| named == board)
}

fn referee(rules: Rules, picks: &[Index]) {
    let mut game = Game::new(rules);
    let mut cells = vec![vec![None; rules.width().into()]; rules.height().into()];
    let place = |square: Square| (usize::from(square.column()), usize::from(square.row()));
    for (pick, mark) in picks.iter().zip([Mark::X, Mark::O].into_iter().cycle()) {
        let is_legal = |&square: &Square| {
            let (x, y) = place(square);
            cells[y][x].is_none()
                && (rules != Rules::ULTIMATE
                    || naive_ultimate_allows(&cells, game.moves().last(), (x, y)))
        };
        let legal: Vec<_> = rules.squares().filter(is_legal).collect();
        assert_eq!(game.legal_moves().collect::<Vec<_>>(), legal);
        assert_eq!(game.to_move(), Some(mark));

        let chosen = *pick.get(&legal);
        game.play(chosen).unwrap();
        let (x, y) = place(chosen);
        cells[y][x] = Some(mark);
        let outcome = match rules {
            Rules::ULTIMATE => naive_ultimate_outcome(&cells),
            _ => naive_outcome(&cells, rules.line_length().into()),
        };
        assert_eq!(game.outcome(), outcome);
        assert_eq!(game.deciding_squares().is_empty(), outcome != Some(Outcome::Win(mark)));
        if outcome.is_some() {
            return assert_eq!(game.legal_moves().count(), 0);
        }
    }
    panic!("the game outlasted its board");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn grids_of_every_size(
        (width, height, length) in (3..=19_u8, 3..=19_u8)
            .prop_flat_map(|(w, h)| (Just(w), Just(h), prop_oneof![3..=w.max(h).min(6), 3..=w.max(h)])),
        picks in prop::collection::vec(any::<Index>(), 361),
    ) {
        referee(Rules::in_a_row(width, height, length).unwrap(), &picks);
    }

    #[test]
    fn ultimate(picks in prop::collection::vec(any::<Index>(), 81)) {
        referee(Rules::ULTIMATE, &picks);
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for (rules, moves, refused, reason) in [
        (Rules::CLASSIC, "b2", "b2", "B2 is taken"),
        (Rules::CLASSIC, "b2", "d1", "D1 is off the board"),
        (Rules::CLASSIC, "", "z99", "Z99 is off the board"),
        (Rules::CLASSIC, "a1 a2 b1 b2 c1", "c2", "the game is over"),
        (Rules::ULTIMATE, "e5", "a1", "A1 is on the wrong board: play in D4-F6"),
        (Rules::ULTIMATE, "b1 d1 c1 g1 a1", "b2", "B2 is on a closed board"),
    ] {
        let mut tried = game(rules, moves);
        let error: MoveError = tried.play(square(refused)).unwrap_err();
        assert_eq!(error.to_string(), reason);
        assert_eq!(tried, game(rules, moves));
    }
}

#[test]
fn a_win_on_the_ninth_mark_is_a_win_and_shows_both_lines() {
    let game = game(Rules::CLASSIC, "b1 b2 c1 c2 a2 b3 a3 c3 a1");
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(game.deciding_squares(), ["a1", "b1", "c1", "a2", "a3"].map(square));
}

#[test]
fn six_in_a_row_wins_gomoku() {
    let game = game(Rules::GOMOKU, "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1");
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(game.deciding_squares().len(), 6);
}

#[test]
fn undo_reopens_a_finished_game() {
    let mut finished = game(Rules::CLASSIC, "a1 a2 b1 b2 c1");
    assert_eq!(finished.undo(), Some(square("c1")));
    assert_eq!(finished, game(Rules::CLASSIC, "a1 a2 b1 b2"));
    assert_eq!(Game::new(Rules::CLASSIC).undo(), None);
}
