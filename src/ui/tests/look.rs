//! Tests of the rules of the design, which a snapshot's text cannot show.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};
use tictactoe::{Mark, Square};

use super::{MIDGAME, PLAINEST, RICH, SIXTEEN_COLOURS, classic, draw, text};
use crate::app::{Action, Target};
use crate::play::Difficulty;
use crate::testing::{Driver, Setup, X_WINS};
use crate::ui::geometry::Geometry;
use crate::ui::layout::GameLayout;
use crate::ui::{Theme, above_key_bar};

const WINDOWS: [Size; 3] = [Size::new(80, 24), Size::new(120, 40), Size::new(200, 60)];

/// A game on each kind of board, in which O has moved last.
const GAMES: [(&str, &str); 4] =
    [("classic", "a1 b2"), ("7x6k4", "d3 d4"), ("ultimate", "e5 e4"), ("gomoku", "h8 i9")];

fn buffer_and_board(driver: &mut Driver, theme: Theme, window: Size) -> (Buffer, Geometry) {
    let rules = driver.app.model.table.series.game().rules();
    let board = GameLayout::plan(rules, above_key_bar(window)).unwrap().board;
    (draw(driver, theme, window.width, window.height).screen.buffer().clone(), board)
}

/// Returns the foreground and the background of every cell in an area that shows either.
fn colours_in(buffer: &Buffer, area: Rect) -> Vec<Color> {
    let mut colours = Vec::new();
    for cell in area.positions().map(|position| &buffer[position]) {
        colours.push(cell.bg);
        if cell.symbol() != " " {
            colours.push(cell.fg);
        }
    }
    colours
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn the_last_move_has_its_players_colour_and_stands_out_from_their_other_marks() {
    let blues = [Color::Indexed(33), Color::Indexed(117)];
    for (board, moves) in GAMES {
        for window in WINDOWS {
            let mut driver = Driver::two_players(board);
            driver.play(moves).act(Action::Right);
            let last = *driver.app.model.table.series.game().moves().last().unwrap();
            let (buffer, geometry) = buffer_and_board(&mut driver, RICH, window);
            let as_last_move = colours_in(&buffer, geometry.cell(last));
            assert!(blues.iter().any(|blue| as_last_move.contains(blue)), "{board} in {window}");

            driver.act(Action::Down).act(Action::Place);
            let (buffer, _) = buffer_and_board(&mut driver, RICH, window);
            assert_ne!(colours_in(&buffer, geometry.cell(last)), as_last_move, "{board}");
        }
    }
}

#[test]
fn the_winning_line_is_lit_and_the_other_marks_are_greyed() {
    let (buffer, board) = buffer_and_board(&mut classic(X_WINS), RICH, WINDOWS[0]);
    let blue = RICH.mark(Mark::O).fg.unwrap();
    assert!(!colours_in(&buffer, board.grid()).contains(&blue));
    for name in ["a1", "b1", "c1"] {
        assert_eq!(Some(buffer[board.centre(square(name))].bg), RICH.mark(Mark::X).fg);
    }
}

#[test]
fn a_click_anywhere_in_a_cell_is_a_click_on_its_square() {
    for (board, moves) in GAMES {
        for window in WINDOWS {
            let mut driver = Driver::two_players(board);
            let targets = draw(driver.play(moves), RICH, window.width, window.height).targets;
            let (_, geometry) = buffer_and_board(&mut driver, RICH, window);
            for square in driver.app.model.table.series.game().rules().squares() {
                for position in geometry.cell(square).positions() {
                    assert_eq!(targets.at(position), Some(Target::Square(square)), "{board}");
                }
            }
        }
    }
}

#[test]
fn a_panel_that_appears_moves_nothing_else() {
    let rows_of = |screen: &str| {
        ["Player 1", "Player 2 ", "Moves", "Last move"]
            .map(|words| screen.lines().position(|row| row.contains(words)).unwrap())
    };
    let mut driver = Driver::two_players("4x4");
    let without_tip = text(driver.play("a1 b2 a2 b3 a3"), 120, 40);
    let with_tip = text(driver.act(Action::Tip).think(), 120, 40);
    assert!(with_tip.contains("Coach") && !without_tip.contains("Coach"));
    assert_eq!(rows_of(&with_tip), rows_of(&without_tip));
}

#[test]
fn a_tip_draws_no_round_brackets_on_the_board() {
    let mut driver = Driver::two_players("gomoku");
    driver.play("h8 a1 i8 a3 j8 a5 k8").act(Action::Tip).think();
    for theme in [RICH, SIXTEEN_COLOURS, PLAINEST] {
        let (buffer, board) = buffer_and_board(&mut driver, theme, WINDOWS[0]);
        let drawn: String = board.grid().positions().map(|at| buffer[at].symbol()).collect();
        assert!(!drawn.contains(['(', ')']), "{drawn}");
        assert_eq!(drawn.contains('~'), theme != RICH, "{drawn}");
    }
}

/// Solarized Dark uses the grey of the sixteen colours for its background.
#[test]
fn the_grid_is_never_drawn_in_the_grey_of_the_sixteen_colours() {
    for (board, moves) in GAMES {
        let mut driver = Driver::two_players(board);
        let (buffer, _) = buffer_and_board(driver.play(moves), SIXTEEN_COLOURS, WINDOWS[0]);
        assert!(!colours_in(&buffer, buffer.area).contains(&Color::DarkGray), "{board}");
    }
}

#[test]
fn the_key_bar_has_at_most_six_keys() {
    let mut driver = classic(MIDGAME);
    let screen = draw(driver.act(Action::Undo), RICH, 200, 60).screen;
    let bar = &screen.buffer().content[200 * 59..];
    let keys = bar.split(|cell| !cell.modifier.contains(Modifier::BOLD));
    assert_eq!(keys.filter(|key| !key.is_empty()).count(), 6);
}

#[test]
fn a_refusal_in_ultimate_says_why_that_board_is_the_one() {
    let mut driver = Driver::two_players("ultimate");
    let screen = text(driver.play("e5 f4 a1"), 200, 60);
    assert!(screen.contains("O played top right, so you play in the"), "{screen}");
}

#[test]
fn help_has_a_picture_for_ultimate_and_for_renju() {
    let first_page = |board| text(Driver::two_players(board).act(Action::Help), 80, 24);
    insta::assert_snapshot!(first_page("ultimate") + &first_page("renju"));
}

#[test]
fn a_step_on_the_ladder_is_drawn() {
    let mut setup = Setup::default();
    setup.settings.level = Difficulty::Ladder;
    let mut driver = setup.launch();
    driver.enter().play("a1").think();
    let resigned = text(driver.act(Action::Pause).choose("Resign"), 80, 24);

    let climb = driver.app.model.table.climb.as_mut().unwrap();
    [climb.from, climb.to] = [7, 6].map(|number| tictactoe::Rung::new(number).unwrap());
    assert!(resigned.contains("▄···················"), "{resigned}");
    assert!(text(&mut driver, 80, 24).contains("▄▄▄▄▄▄<·············"));
    assert!(text(&mut driver, 80, 24).contains("Down to rung 6"));
}

#[test]
fn a_large_window_gets_a_large_menu_and_a_large_result() {
    insta::assert_snapshot!(text(&mut classic(X_WINS), 120, 40));
    let logo_rows = |width, height| {
        let screen = text(&mut Driver::at_menu(), width, height);
        screen.lines().take_while(|row| !row.contains('╭')).filter(|row| row.contains('█')).count()
    };
    assert_eq!([logo_rows(80, 24), logo_rows(200, 60)], [3, 6]);
}

#[test]
fn after_a_win_the_stones_outside_the_line_still_show_whose_they_are() {
    let mut driver = Driver::two_players("gomoku");
    driver.play("a15 a1 h8 a3 i8 a5 j8 a7 k8 a9 l8");
    let (buffer, board) = buffer_and_board(&mut driver, RICH, WINDOWS[0]);
    let [x, o] = ["a15", "a1"].map(|name| buffer[board.centre(square(name))].fg);
    assert_ne!(x, o);
    assert_ne!(Some(x), RICH.mark(Mark::X).fg);
}
