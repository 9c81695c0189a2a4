//! Each screen as a snapshot, and what a snapshot's text cannot show.

mod random_use;

use std::time::Duration;

use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use tictactoe::{Level, Rules};

use super::*;
use crate::app::testing::Driver;
use crate::app::{Context, Event, Key, Step, Venue};
use crate::app::{Screen, Target};
use crate::play::club::{Club, ClubLimits};
use crate::play::{GameRecord, PlayAs, Player, Settings, Stats};
use crate::text::notation::replay;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

const RICH: Theme = Theme { charset: Charset::Unicode, palette: Palette::Basic };
const PLAINEST: Theme = Theme { charset: Charset::Ascii, palette: Palette::Mono };

fn render(driver: &mut Driver, theme: Theme, width: u16, height: u16) -> (TestBackend, Targets) {
    driver.send(Event::Resize(width, height));
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let mut frame = Targets::default();
    terminal.draw(|target| frame = super::render(&driver.app, theme, target)).unwrap();
    (terminal.backend().clone(), frame)
}

fn text(driver: &mut Driver, width: u16, height: u16) -> String {
    render(driver, RICH, width, height).0.to_string()
}

fn both_sizes(driver: &mut Driver) -> String {
    text(driver, 80, 24) + &text(driver, 20, 8)
}

fn classic(keys: &str) -> Driver {
    let mut driver = Driver::two_players("classic");
    driver.keys(keys).think();
    driver
}

#[test]
fn menu() {
    let mut record = Stats::default();
    let players = [Player::LOCAL, Player::Cpu(Level::Random)];
    let game = replay(Rules::CLASSIC, "a1 a2 b1 b2 c1").unwrap();
    record.count(&GameRecord {
        game,
        ..GameRecord::new(Rules::CLASSIC, players, tictactoe::Mark::X)
    });
    let name = if cfg!(feature = "ssh") { "menu" } else { "menu_without_hosting" };
    assert_snapshot!(name, both_sizes(classic("5\x1b").send(Event::Stats(record, None))));
}

#[test]
fn help() {
    assert_snapshot!(both_sizes(&mut classic("?")));
}

#[test]
fn playing() {
    assert_snapshot!(both_sizes(&mut classic("1593sa")));
}

#[test]
fn playing_in_ascii() {
    assert_snapshot!(render(&mut classic("1593sa\r"), PLAINEST, 80, 24).0);
}

#[test]
fn ultimate_with_a_drawn_board_in_ascii() {
    let moves = "b2 e5 e6 e8 f5 h5 d4 c3 h8 d5 b5 e4 e2 f6 g9 b8 f4 h2 d6";
    assert_snapshot!(render(Driver::two_players("ultimate").play(moves), PLAINEST, 80, 20).0);
}

#[test]
fn playing_in_a_large_window() {
    assert_snapshot!(text(&mut classic("15"), 100, 36));
}

#[test]
fn paused() {
    assert_snapshot!(both_sizes(&mut classic("15e")));
}

#[test]
fn coach() {
    assert_snapshot!(both_sizes(&mut classic("1593vt")));
}

#[test]
fn result() {
    assert_snapshot!(both_sizes(&mut classic("14253")));
}

#[test]
fn review() {
    assert_snapshot!(both_sizes(&mut classic("5219743 \r")));
}

fn pasted(text: &str) -> Driver {
    let mut driver = Driver::menu();
    driver.send(Event::Paste(Some(text.into())));
    driver
}

#[test]
fn review_in_ascii_with_its_line_and_the_game_to_share() {
    let mut driver = pasted("4x3k3: b2 a1 a3 c1 b1 b3 c2 a2 d2");
    let review = render(driver.think_it_through(), PLAINEST, 80, 24).0.to_string();
    assert_snapshot!(review + &both_sizes(driver.keys("bd")) + &both_sizes(driver.keys("bc")));
}

#[test]
fn past_games() {
    let mut driver = classic("14253\r513746289\x1b");
    driver.choose("Past games");
    let Screen::PastGames(past) = &mut driver.app.screen else { panic!("another screen") };
    past.games.iter_mut().for_each(|record| record.time = Some(std::time::UNIX_EPOCH));
    assert_snapshot!(both_sizes(&mut driver) + &text(Driver::menu().choose("Past games"), 20, 8));
}

#[test]
fn puzzle() {
    let mut driver = classic("159327\x1b");
    let set = both_sizes(driver.choose("Puzzles").think());
    let refuted = both_sizes(driver.keys("4").think());
    let solved = text(driver.keys("\r7").think().keys("8").think(), 80, 24);
    assert_snapshot!(set + &refuted + &solved);
}

#[test]
fn hosting() {
    let mut host = Driver::host();
    let waiting = both_sizes(&mut host);
    let mut guest = host.join();
    host.keys("5u").exchange(&mut guest);
    guest.viewer = None;
    host.hear();
    assert_snapshot!(waiting + &both_sizes(&mut guest) + &both_sizes(&mut host));
}

#[test]
fn a_latecomer_at_a_hosts_table() {
    let mut host = Driver::host();
    let (_guest, mut latecomer) = (host.join(), host.join());
    let question = both_sizes(&mut latecomer);
    latecomer.keys("\r").exchange(&mut host);
    assert!(text(&mut host, 80, 24).contains("A watcher has come: 1 watching"));
    assert_snapshot!(question + &both_sizes(&mut latecomer));
}

#[test]
fn club() {
    let club = Club::new(ClubLimits::STANDARD, Vec::new());
    let [mut ann, mut other_ann, mut zoe, mut cy] =
        [("ann", "1"), ("ann", "2"), ("Zo\u{eb}", "3"), ("cy", "4")]
            .map(|(name, key)| Driver::visiting(&club, Venue::Club, name, Some(key)));
    ann.keys("\r\r");
    other_ann.keys("\r  \r").exchange(&mut ann);
    let waiting = both_sizes(zoe.keys("\r\r"));
    let lobby = both_sizes(cy.keys("\r  "));
    assert!(render(&mut cy, PLAINEST, 80, 24).0.to_string().contains("Join Zo? "));
    assert_snapshot!(lobby + &waiting + &text(&mut other_ann, 80, 24));
}

#[test]
fn it_is_nobodys_turn_while_a_seat_is_empty() {
    let club = Club::new(ClubLimits::STANDARD, Vec::new());
    let [mut ann, mut bo] =
        ["ann", "bo"].map(|name| Driver::visiting(&club, Venue::Club, name, None));
    ann.keys("\r\r");
    bo.keys("\r  \r").exchange(&mut ann);
    assert!(text(&mut ann, 80, 24).contains("Your turn"));
    drop(bo);
    while ann.hear() {}
    let screen = text(&mut ann, 80, 24);
    assert!(screen.contains("Game on hold") && !screen.contains("Your turn"), "{screen}");
}

#[test]
fn the_smallest_window_shows_the_seat_code_and_makes_sense_with_long_names() {
    let club = Club::new(ClubLimits::STANDARD, Vec::new());
    let [mut first, mut second, mut third] =
        [(); 3].map(|()| Driver::visiting(&club, Venue::Club, "christopherx", None));
    first.keys("\r\r");
    second.keys("\r  \r").exchange(&mut first);
    let code = second.app.model.seating().unwrap().seat_code.unwrap();
    let screen = text(&mut second, 20, 8);
    assert!(screen.contains(&format!("Seat {code}")) && screen.contains("X to play"), "{screen}");
    assert!(text(third.keys("\r"), 20, 8).contains("Watch christophe.."));
    drop(second);
    while first.hear() {}
    assert!(text(&mut first, 20, 8).contains("A player has gone"));
}

#[test]
fn other_boards() {
    for (board, moves) in [
        ("misere", "a1 a2 b1 b2 c1"),
        ("4x4", "b2 c3"),
        ("ultimate", "b1 d1 c1 g1 a1 e5"),
        ("gomoku", "h8 i9 h9"),
        ("7x6k4", "d3 d4"),
        ("19x19k5", "s19"),
        ("20x20k5", "t20"),
    ] {
        assert_snapshot!(board, text(Driver::two_players(board).play(moves).keys("d"), 80, 24));
    }
}

#[test]
fn a_guest_can_leave_from_a_window_too_small_for_the_board() {
    let mut guest = Driver::host_of("gomoku").join();
    assert!(text(&mut guest, 20, 8).contains("needs 47x20"));
    assert!(text(guest.keys("q"), 20, 8).contains("> Stay"));
}

#[test]
fn a_flawless_game_is_told_so() {
    assert!(text(&mut classic("513746289 \r"), 80, 24).contains("No mistakes in this game"));
}

#[test]
fn help_is_one_screen_at_80x24_for_every_board() {
    for rules in crate::text::rules::NAMED {
        let mut driver = Driver::two_players(&rules.to_string());
        assert_eq!(driver.keys("?x").app.context(), Context::Board, "{rules}");
    }
}

#[test]
fn every_board_fits_80x24_and_the_size_that_it_asks_for() {
    let sizes =
        (3..=20).flat_map(|width| (3..=20).map(move |height| Rules::in_a_row(width, height, 3)));
    for rules in sizes.map(Result::unwrap).chain([Rules::ULTIMATE]) {
        for window in [Size::new(80, 24), GameLayout::minimum(rules)] {
            assert!(
                GameLayout::plan(rules, Rect::new(0, 0, window.width, window.height - 1)).is_some(),
                "{rules} in {window}"
            );
        }
    }
}

#[test]
fn cells_never_shrink_as_the_window_grows() {
    for rules in crate::text::rules::NAMED {
        let cell = |width, height| {
            let layout = GameLayout::plan(rules, Rect::new(0, 0, width, height));
            layout.map(|layout| (layout.board.shape.size.height, layout.board.shape.is_boxed))
        };
        for (width, height) in
            (20..200).flat_map(|width| (7..80).map(move |height| (width, height)))
        {
            assert!(cell(width, height) <= cell(width + 1, height).min(cell(width, height + 1)));
        }
        assert!(cell(200, 80) > cell(80, 23), "{rules}");
    }
}

#[test]
fn in_one_row_cells_the_last_move_and_the_line_stand_out_without_colour() {
    for (keys, reversed) in [("15", "O"), ("14253", "*X**X**X*")] {
        let (backend, _) = render(&mut classic(keys), PLAINEST, 20, 8);
        let cells = backend
            .buffer()
            .content
            .iter()
            .filter(|cell| cell.modifier.contains(Modifier::REVERSED));
        assert_eq!(cells.map(|cell| cell.symbol()).collect::<String>(), reversed);
    }
}

#[test]
fn help_in_review() {
    assert_snapshot!(text(classic("5219743 \r").keys("?"), 80, 24));
}

#[test]
fn help_on_the_result() {
    assert_snapshot!(text(&mut classic("14253?"), 80, 24));
}

#[test]
fn at_40x12_the_bar_says_how_to_place_and_how_to_leave() {
    for (keys, bar) in [
        ("", "Arrows  Enter place  ? help  Esc menu"),
        ("\x1b", "Space next  Enter ok  ? help  Q quit"),
    ] {
        assert!(text(&mut classic(keys), 40, 12).contains(bar), "{bar}");
    }
}

#[test]
fn no_value_touches_a_border_and_a_win_is_green() {
    for (width, height) in [(40, 12), (60, 18), (80, 24), (90, 30), (100, 36)] {
        let (backend, _) = render(&mut classic("1593v"), RICH, width, height);
        let (buffer, area) = (backend.buffer(), Rect::new(0, 0, width, height - 1));
        let board = GameLayout::plan(Rules::CLASSIC, area).unwrap().board;
        for square in ["b1", "a2", "a3"].map(|name| name.parse().unwrap()) {
            let (cell, centre) = (board.cell(square), board.centre(square));
            let ends = [cell.left(), cell.right() - 1].map(|x| buffer[(x, centre.y)].symbol());
            assert_eq!(ends, [" "; 2], "{square} at {width}x{height}");
        }
        assert_eq!(buffer[board.centre("a3".parse().unwrap())].fg, Color::Green);
    }
}

#[test]
fn gomoku_in_a_large_window() {
    assert_snapshot!(text(Driver::two_players("gomoku").play("h8 i9 h9 g7").keys("d"), 160, 52));
}

#[test]
fn ultimate_says_a_free_choice_once_and_never_cuts_a_tag() {
    let mut driver = Driver::two_players("ultimate");
    let screen = text(driver.play("b1 d1 c1 g1 a1").keys("d4"), 80, 24);
    assert_eq!(
        (screen.matches("any open board").count(), screen.matches(" next ").count()),
        (1, 0)
    );
    assert!(!text(Driver::two_players("ultimate").play("b1"), 80, 24).contains("open board"));
    for square in ["a1", "b1", "c1", "c3"] {
        for (width, height) in [(80, 24), (120, 40)] {
            assert!(text(driver.keys(square), width, height).contains(" X won "), "{square}");
        }
    }
}

#[test]
fn a_turn_line_that_does_not_fit_is_shortened_and_not_cut() {
    assert!(text(Driver::two_players("20x20k5").keys("t3"), 80, 24).contains("X to play"));
}

#[test]
fn the_smallest_screens_give_the_way_out_and_the_reason() {
    assert!(text(&mut Driver::two_players("gomoku"), 30, 10).contains("Esc goes back"));
    assert!(text(&mut Driver::menu(), 19, 7).contains("Q quits"));
    assert!(
        text(Driver::two_players("misere").keys("14253"), 20, 8).contains("X completed a line")
    );
}

#[test]
fn each_level_is_explained_and_the_logo_stands_in_for_the_title() {
    let mut driver = Driver::menu();
    driver.keys("wwwwwww");
    for words in ["does not try to win", "Easy takes a win", "falls for forks", "never loses"] {
        let screen = text(&mut driver, 80, 24);
        assert!(screen.contains(words) && screen.contains('█') && !screen.contains("Tic Tac Toe"));
        driver.keys("\r");
    }
    assert!(text(&mut driver, 20, 8).contains("Does not try to win"));
}

#[test]
fn the_host_steps_through_the_addresses_and_is_told_of_a_private_one() {
    let mut host = Driver::host();
    for (keys, address, is_private) in
        [("d", "@10.0.0.7", true), ("d", "@192.0.2.7", false), ("a", "@10.0.0.7", true)]
    {
        let screen = text(host.keys(keys), 80, 24);
        assert!(
            screen.contains(address)
                && screen.contains("works only on the same network") == is_private
        );
    }
}
