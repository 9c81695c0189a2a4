//! Tests that things fit their windows, and can be told apart there.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};
use tictactoe::Rules;

use super::{MIDGAME, PLAINEST, RICH, classic, draw, text};
use crate::app::{Action, Context, Key};
use crate::play::Player;
use crate::testing::{Driver, Setup, X_WINS, catch_up, new_club};
use crate::text::rules::{NAMED, variants};
use crate::ui::above_key_bar;
use crate::ui::geometry::CellKind;
use crate::ui::layout::GameLayout;

#[test]
fn every_board_fits_80x24_and_the_size_that_it_asks_for() {
    let mut boards = vec![Rules::ULTIMATE];
    for width in 3..=20 {
        for height in 3..=20 {
            boards.push(Rules::in_a_row(width, height, 3).unwrap());
        }
    }
    for rules in boards {
        for window in [Size::new(80, 24), GameLayout::minimum(rules)] {
            assert!(
                GameLayout::plan(rules, above_key_bar(window)).is_some(),
                "{rules} in {window}"
            );
        }
    }
}

#[test]
fn cells_never_shrink_as_the_window_grows() {
    for rules in NAMED {
        // A taller cell ranks higher, and so does one with a box around it.
        let cell_rank = |width, height| {
            let shape = GameLayout::plan(rules, Rect::new(0, 0, width, height))?.board.shape;
            Some((shape.size.height, shape.kind == CellKind::Boxed))
        };
        for width in 20..200 {
            for height in 7..80 {
                let rank = cell_rank(width, height);
                assert!(rank <= cell_rank(width + 1, height), "{rules} in {width}x{height}");
                assert!(rank <= cell_rank(width, height + 1), "{rules} in {width}x{height}");
            }
        }
        assert!(cell_rank(200, 80) > cell_rank(80, 23), "{rules}");
    }
}

#[test]
fn help_begins_with_the_rules_and_takes_at_most_two_pages_at_80x24() {
    for rules in NAMED.into_iter().flat_map(variants) {
        let mut driver = Driver::two_players(&rules.to_string());
        let first_page = text(driver.act(Action::Help), 80, 24);
        let rules_at = first_page.find("How to Play").unwrap();
        assert!(rules_at < first_page.find("Game Controls").unwrap(), "{first_page}");

        driver.press(Key::Char('x'));
        if driver.context() == Context::Help {
            driver.press(Key::Char('x'));
        }
        assert_eq!(driver.context(), Context::Board, "{rules}");
    }
}

#[test]
fn in_one_row_cells_the_last_move_and_the_line_stand_out_without_colour() {
    for (moves, expected) in [("a1 b2", "O"), (X_WINS, "*X**X**X*")] {
        let screen = draw(&mut classic(moves), PLAINEST, 20, 8).screen;
        // The first four rows have the headline and the board.
        let cells = screen.buffer().content.iter().take(4 * 20);
        let reversed = cells.filter(|cell| cell.modifier.contains(Modifier::REVERSED));
        assert_eq!(reversed.map(|cell| cell.symbol()).collect::<String>(), expected);
    }
}

#[test]
fn no_value_touches_a_border_and_a_win_is_green() {
    let mut driver = classic(MIDGAME);
    driver.act(Action::Values).think();
    for (width, height) in [(40, 12), (60, 18), (80, 24), (90, 30), (100, 36)] {
        let screen = draw(&mut driver, RICH, width, height).screen;
        let buffer = screen.buffer();
        let area = above_key_bar(Size::new(width, height));
        let board = GameLayout::plan(Rules::CLASSIC, area).unwrap().board;

        for name in ["b1", "a2", "a3"] {
            let square = name.parse().unwrap();
            let cell = board.cell(square);
            let row = board.centre(square).y;
            let ends = [cell.left(), cell.right() - 1].map(|x| buffer[(x, row)].symbol());
            assert_eq!(ends, [" "; 2], "{name} at {width}x{height}");
        }
        assert_eq!(buffer[board.centre("a3".parse().unwrap())].fg, Color::Indexed(35));
    }
}

#[test]
fn at_40x12_the_bar_says_how_to_place_and_how_to_leave() {
    let mut driver = classic("");
    assert!(text(&mut driver, 40, 12).contains("WASD  Enter place  ? help  Esc menu"));
    driver.act(Action::Back);
    assert!(text(&mut driver, 40, 12).contains("Space next  Enter ok  ? help  Q quit"));
}

#[test]
fn a_turn_line_that_does_not_fit_is_shortened_and_not_cut() {
    let mut driver = Setup::default().with_clock("3+2").between([Player::OWNER; 2]).launch();
    assert!(text(&mut driver, 80, 24).contains("X to play"));
}

#[test]
fn the_cursor_never_cuts_the_tag_of_a_won_small_board() {
    let mut driver = Driver::two_players("ultimate");
    driver.play("b1 d1 c1 g1 a1");
    for square in ["a1", "b1", "c1", "c3"] {
        driver.type_text(square);
        for (width, height) in [(80, 24), (120, 40)] {
            assert!(text(&mut driver, width, height).contains(" X won "), "{square}");
        }
    }
}

#[test]
fn the_smallest_screens_give_the_way_out_and_the_reason() {
    assert!(text(&mut Driver::two_players("gomoku"), 30, 10).contains("Esc goes back"));
    assert!(text(&mut Driver::at_menu(), 19, 7).contains("Q quits"));
    assert!(text(Driver::two_players("misere").play(X_WINS), 20, 8).contains("X completed a line"));
}

#[test]
fn a_guest_can_leave_from_a_window_too_small_for_the_board() {
    let mut host = Driver::hosting("gomoku");
    let mut guest = host.admit_friend();
    assert!(text(&mut guest, 20, 8).contains("needs 34x20"));
    assert!(text(guest.act(Action::Quit), 20, 8).contains("> Stay"));
}

#[test]
fn the_smallest_window_shows_the_seat_code_and_makes_sense_with_long_names() {
    let club = new_club();
    let [mut first, mut second, mut third] =
        [(); 3].map(|()| Driver::visiting(&club, "christopherx"));
    first.open_table();
    catch_up([second.go_to_first_table(), &mut first]);

    let code = second.app.model.table.seating().unwrap().seat_code.unwrap();
    let screen = text(&mut second, 20, 8);
    assert!(screen.contains(&format!("Seat {code}")), "{screen}");
    assert!(screen.contains("X to play"), "{screen}");
    assert!(text(third.select_first_table(), 20, 8).contains("Watch christophe.."));

    drop(second);
    assert!(text(first.receive_all(), 20, 8).contains("A player has gone"));
}
