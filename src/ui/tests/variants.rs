//! What the other rules of gomoku and Ultimate add to the screens.

use insta::assert_snapshot;
use ratatui::layout::Size;
use tictactoe::{Mark, Rules};

use super::{PLAINEST, RICH, both_sizes, draw, text};
use crate::app::Screen;
use crate::play::{GameRecord, Player};
use crate::testing::{Driver, Setup, THREES_CROSS_AT_H8, X_HAS_MOST_BOARDS, take_turns};
use crate::text::notation::replay;
use crate::text::rules::{NAMED, summary, variants};
use crate::ui::above_key_bar;
use crate::ui::layout::GameLayout;

/// A game of Ultimate with no line, in which each player has four boards.
const FOUR_BOARDS_EACH: &str = "\
    d9 c7 g2 b5 d5 c5 h5 f4 i3 g7 b3 e9 e8 d4 c3 h8 e5 e4 f1 i2 g5 a5 i5 i9 a3 c9 f7 g1 i1 g3 \
    a9 c8 h3 e3 d1 f2 e1 h2 h1";
/// A game of renju on 7x7 that leaves only D1, where X would make an overline.
const X_IS_SHUT_OUT: &str = "\
    a1 g1 b1 b7 c1 b5 e1 b2 f1 g5 a4 f4 c5 e6 e7 b4 b3 a5 a7 e2 g3 d3 g6 f7 e4 e3 d7 b6 f6 a2 \
    d5 e5 c6 c4 g2 a3 a6 f5 c2 c3 d2 f3 c7 d6 f2 g4 g7 d4";

fn played(board: &str, moves: &str) -> Driver {
    let mut driver = Driver::two_players(board);
    driver.play(moves);
    driver
}

#[track_caller]
fn assert_shows(driver: &mut Driver, window: Size, words: &str) {
    let screen = text(driver, window.width, window.height);
    assert!(screen.contains(words), "no {words:?} in:\n{screen}");
}

#[test]
fn rules_and_clock_on_each_kind_of_board() {
    let mut screens = String::new();
    for (board, row) in [("caro-free20", "Rule"), ("ultimate-most", "No line")] {
        let mut driver = Setup::on_board(board).launch();
        screens += &both_sizes(driver.choose("Rules and clock").select(row));
    }
    assert_snapshot!(screens);
}

#[test]
fn a_forbidden_point_is_refused_in_words_that_teach() {
    assert_snapshot!(text(played("renju", THREES_CROSS_AT_H8).play("h8"), 80, 24));
}

#[test]
fn a_forbidden_point_has_its_sign_in_every_look_and_only_on_the_turn_of_x() {
    let mut host = Driver::hosting("renju");
    let mut guest = host.admit_friend();
    let mut watcher = host.admit_friend();
    watcher.choose("Watch");
    take_turns(&mut host, &mut guest, THREES_CROSS_AT_H8);

    let assert_sign = |driver: &mut Driver, is_shown: bool| {
        for window in [GameLayout::minimum(Rules::RENJU), Size::new(120, 40), Size::new(250, 80)] {
            let board = GameLayout::plan(Rules::RENJU, above_key_bar(window)).unwrap().board;
            for theme in [RICH, PLAINEST] {
                let screen = draw(driver.receive_all(), theme, window.width, window.height).screen;
                let sign = screen.buffer()[board.centre("h8".parse().unwrap())].symbol();
                assert_eq!(sign == "!", is_shown, "{screen}");
            }
        }
    };
    assert_sign(&mut host, true);
    assert_sign(&mut watcher, true);
    host.play("o15");
    assert_sign(&mut guest, false);
}

#[test]
fn the_count_of_boards_is_shown_only_where_it_can_decide() {
    let x_wins_a_board = "b1 d1 c1 g1 a1";
    let mut driver = played("ultimate-most", x_wins_a_board);
    for window in [GameLayout::minimum(Rules::ULTIMATE_MOST), Size::new(80, 24)] {
        assert_shows(&mut driver, window, "Boards: X 1, O 0");
    }
    assert!(!text(&mut played("ultimate", x_wins_a_board), 80, 24).contains("Boards:"));
}

#[test]
fn a_game_that_ends_with_no_line_says_how() {
    for (board, moves, words) in [
        ("ultimate-most", X_HAS_MOST_BOARDS, "5 boards to 4"),
        ("ultimate-most", FOUR_BOARDS_EACH, "4 boards each"),
        ("renju7", X_IS_SHUT_OUT, "X cannot move"),
    ] {
        let mut driver = played(board, moves);
        assert_shows(&mut driver, Size::new(80, 24), words);
        assert!(!text(&mut driver, 80, 24).contains("completed a line"));
    }
}

#[test]
fn the_longest_names_are_whole_in_the_smallest_menu() {
    for name in ["Ultimate-most", "Caro-free20"] {
        let mut driver = Setup::on_board(name).launch();
        driver.select("Board");
        assert_shows(&mut driver, Size::new(20, 8), name);
        assert_shows(&mut driver, Size::new(80, 24), &format!(" < {name} >"));
    }
    for rules in NAMED.into_iter().flat_map(variants) {
        let mut driver = Setup::on_board(&rules.to_string()).launch();
        assert_shows(driver.select("Board"), Size::new(20, 8), &summary(rules).short);
        assert_shows(&mut driver, Size::new(80, 24), &summary(rules).long);
    }
}

#[test]
fn past_games_with_a_long_name() {
    let games = [(Rules::ULTIMATE_MOST, X_HAS_MOST_BOARDS), (Rules::ULTIMATE, X_HAS_MOST_BOARDS)];
    let mut driver = Driver::at_menu();
    let Screen::PastGames(past) = &mut driver.choose("Learn").choose("Past games").app.screen
    else {
        panic!("another screen is on show");
    };
    for (rules, moves) in games {
        let mut record = GameRecord::new(rules, [Player::OWNER, Player::JOINER], Mark::X);
        record.game = replay(rules, moves).unwrap();
        past.games.push(record);
    }
    assert_snapshot!([80, 60, 40, 20].map(|columns| text(&mut driver, columns, 8)).concat());
}
