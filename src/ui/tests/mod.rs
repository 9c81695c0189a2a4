//! Each screen as a snapshot, and tests of what a snapshot's text cannot show.
//!
//! `INSTA_UPDATE=always cargo test` rewrites the snapshots that have changed.

mod analysis;
mod club;
mod endings;
mod fitting;
mod look;
mod progress;
mod random_use;
mod records;
mod slow_games;
mod swap2;
mod variants;
mod wording;

use std::time::Duration;

use chrono::DateTime;
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use tictactoe::{Level, Mark, Rules};

use super::layout::{GameLayout, Words};
use super::view::Targets;
use super::{Charset, Palette, Theme, above_key_bar};
use crate::app::{Action, Event, Screen, Target, Window};
use crate::coach::Course;
use crate::play::{GameRecord, Player, Stats};
use crate::testing::{Driver, FLAWLESS_DRAW, Setup, X_WINS, catch_up, new_club};
use crate::text::notation::replay;
use crate::text::words::joined;
use ratatui::layout::Size;

const RICH: Theme = Theme { charset: Charset::Unicode, palette: Palette::Extended };
const SIXTEEN_COLOURS: Theme = Theme { charset: Charset::Unicode, palette: Palette::Basic };
const PLAINEST: Theme = Theme { charset: Charset::Ascii, palette: Palette::Mono };

/// A classic position in which X must block at C2 or A3, and A3 also makes a fork.
const MIDGAME: &str = "a1 b2 c3 c1";

/// One frame.
struct Drawn {
    screen: TestBackend,
    targets: Targets,
}

/// Draws the screen a second from now, when any winning line has lit up.
fn draw(driver: &mut Driver, theme: Theme, columns: u16, rows: u16) -> Drawn {
    driver.wait(Duration::from_secs(1)).send(Event::Resize(Window { columns, rows }));
    let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
    let mut targets = Targets::default();
    terminal.draw(|frame| targets = super::render(&driver.app, theme, frame)).unwrap();
    Drawn { screen: terminal.backend().clone(), targets }
}

fn text(driver: &mut Driver, columns: u16, rows: u16) -> String {
    draw(driver, RICH, columns, rows).screen.to_string()
}

/// Returns the words in the column of panels at 80x24, on one line, so that a test can look for a
/// sentence wherever it is wrapped.
fn words_in_column(driver: &mut Driver) -> String {
    let window = Size::new(80, 24);
    let rules = driver.app.board().unwrap_or(driver.app.model.table.series.game().rules());
    let layout = match driver.app.screen {
        Screen::Analysis(_) => GameLayout::for_analysis(rules, above_key_bar(window)).unwrap(),
        _ => GameLayout::plan(rules, above_key_bar(window)).unwrap(),
    };
    let Words::Column(column) = layout.words else {
        panic!("the board has no column beside it");
    };
    let screen = draw(driver, RICH, window.width, window.height).screen;

    let mut text = String::new();
    for row in column.rows() {
        text.extend(row.positions().map(|position| screen.buffer()[position].symbol()));
        text.push(' ');
    }
    joined(text.replace('│', " ").split_whitespace(), " ")
}

fn ascii_text(driver: &mut Driver, columns: u16, rows: u16) -> String {
    draw(driver, PLAINEST, columns, rows).screen.to_string()
}

/// Returns the screen in the usual window, and then in the smallest.
fn both_sizes(driver: &mut Driver) -> String {
    text(driver, 80, 24) + &text(driver, 20, 8)
}

/// Returns two players at one keyboard who have played these moves of classic.
fn classic(moves: &str) -> Driver {
    let mut driver = Driver::two_players("classic");
    driver.play(moves);
    driver
}

#[test]
fn menu() {
    let players = [Player::OWNER, Player::from(Level::Random)];
    let mut won = GameRecord::new(Rules::CLASSIC, players, Mark::X);
    won.game = replay(Rules::CLASSIC, X_WINS).unwrap();
    let mut stats = Stats::default();
    stats.count(&won);

    let mut driver = classic("b2");
    driver.act(Action::Back).send(Event::Stats { stats, notice: None });
    let name = if cfg!(feature = "ssh") { "menu" } else { "menu_without_hosting" };
    assert_snapshot!(name, both_sizes(&mut driver));
}

#[test]
fn help() {
    assert_snapshot!(both_sizes(classic("").act(Action::Help)));
}

#[test]
fn help_in_review() {
    let mut driver = classic(X_WINS);
    assert_snapshot!(text(driver.choose("Review").think_until_done().act(Action::Help), 80, 24));
}

#[test]
fn help_on_the_result() {
    assert_snapshot!(text(classic(X_WINS).act(Action::Help), 80, 24));
}

#[test]
fn playing() {
    assert_snapshot!(both_sizes(classic(MIDGAME).act(Action::Down).act(Action::Left)));
}

#[test]
fn playing_in_ascii() {
    assert_snapshot!(ascii_text(classic(MIDGAME).play("b2"), 80, 24));
}

#[test]
fn playing_in_a_large_window() {
    assert_snapshot!(text(&mut classic("a1 b2"), 100, 36));
}

#[test]
fn other_boards() {
    for (board, moves) in [
        ("misere", X_WINS),
        ("4x4", "b2 c3"),
        ("ultimate", "b1 d1 c1 g1 a1 e5"),
        ("gomoku", "h8 i9 h9"),
        ("7x6k4", "d3 d4"),
        ("19x19k5", "s19"),
        ("20x20k5", "t20"),
    ] {
        let mut driver = Driver::two_players(board);
        assert_snapshot!(board, text(driver.play(moves).act(Action::Right), 80, 24));
    }
}

#[test]
fn ultimate_with_a_drawn_board_in_ascii() {
    let moves = "b2 e5 e6 e8 f5 h5 d4 c3 h8 d5 b5 e4 e2 f6 g9 b8 f4 h2 d6";
    assert_snapshot!(ascii_text(Driver::two_players("ultimate").play(moves), 80, 20));
}

#[test]
fn gomoku_in_a_large_window() {
    let mut driver = Driver::two_players("gomoku");
    assert_snapshot!(text(driver.play("h8 i9 h9 g7").act(Action::Right), 160, 52));
}

#[test]
fn paused() {
    assert_snapshot!(both_sizes(classic("a1 b2").act(Action::Pause)));
}

#[test]
fn learn() {
    assert_snapshot!(both_sizes(Driver::at_menu().choose("Learn")));
}

#[test]
fn leaving() {
    let mut host = Driver::hosting("classic");
    assert_snapshot!(both_sizes(host.admit_friend().act(Action::Quit)));
}

#[test]
fn clocks() {
    let mut driver = Setup::default().with_clock("3+2").between([Player::OWNER; 2]).launch();
    let running = both_sizes(driver.play("a1 b2"));
    let low = both_sizes(driver.idle(Duration::from_secs(170)));
    let fallen = both_sizes(driver.idle(Duration::from_secs(10)));
    assert_snapshot!(running + &low + &fallen);
}

#[test]
fn rules_and_clock() {
    assert_snapshot!(both_sizes(Driver::at_menu().choose("Clock and bell").enter().enter()));
}

#[test]
fn coach() {
    assert_snapshot!(both_sizes(classic(MIDGAME).act(Action::Values).act(Action::Tip).think()));
}

#[test]
fn result() {
    assert_snapshot!(both_sizes(&mut classic(X_WINS)));
}

#[test]
fn past_games() {
    let mut driver = classic(X_WINS);
    driver
        .choose("Play again")
        .play(FLAWLESS_DRAW)
        .choose("Main menu")
        .choose("Learn")
        .choose("Past games");
    let Screen::PastGames(past) = &mut driver.app.screen else {
        panic!("another screen is on show");
    };
    for record in &mut past.games {
        record.time = Some(DateTime::UNIX_EPOCH);
    }
    let two_games = both_sizes(&mut driver);
    let no_games = text(Driver::at_menu().choose("Learn").choose("Past games"), 20, 8);
    assert_snapshot!(two_games + &no_games);
}

#[test]
fn puzzle() {
    // With no seed, the puzzle is the win that X misses in this game.
    let mut setup = Setup { players: Some([Player::OWNER; 2]), ..Setup::default() };
    setup.think_options.seed = None;
    let mut driver = setup.launch();
    driver.play(MIDGAME).play("b1 a3").choose("Main menu");

    let set = both_sizes(driver.choose("Learn").choose("Puzzles").think());
    let hint = both_sizes(driver.act(Action::Tip).think());
    let refuted = both_sizes(driver.play("a2").think());
    driver.choose("Try again").play("a3").think();
    let solved = text(driver.play("b3").think(), 80, 24);
    assert_snapshot!(set + &hint + &refuted + &solved);
}

#[test]
fn lesson() {
    let mut driver = Setup::on_board("ultimate").launch();
    let list = both_sizes(driver.choose("Learn").choose("Lessons"));
    let set = text(driver.enter(), 80, 24);
    let hint = text(driver.act(Action::Tip), 80, 24);
    let after_the_move = text(driver.act(Action::Tip).enter().think(), 80, 24);
    assert_snapshot!(list + &set + &hint + &after_the_move);
}

#[test]
fn every_lesson_shows_its_whole_hint_at_the_usual_size() {
    for board in ["classic", "ultimate", "gomoku", "renju"] {
        let mut driver = Setup::on_board(board).launch();
        for index in 0..Course::for_board(board.parse().unwrap()).lessons.len() {
            driver.choose("Learn").choose("Lessons");
            driver.send(Event::Click(Target::Row(index)));
            let screen = text(driver.act(Action::Tip), 80, 24);
            assert!(screen.contains("Hint: "), "{screen}");
            driver.act(Action::Back);
        }
    }
}

#[test]
fn hosting() {
    let mut host = Driver::hosting("classic");
    let waiting = both_sizes(&mut host);

    let mut guest = host.admit_friend();
    host.play("b2").act(Action::Undo);
    let asked_to_undo = both_sizes(guest.receive_all());

    drop(guest);
    let guest_has_gone = both_sizes(host.receive_all());
    assert_snapshot!(waiting + &asked_to_undo + &guest_has_gone);
}

#[test]
fn a_latecomer_at_a_hosts_table() {
    let mut host = Driver::hosting("classic");
    let _guest = host.admit_friend();
    let mut latecomer = host.admit_friend();
    let question = both_sizes(&mut latecomer);

    catch_up([latecomer.choose("Watch"), &mut host]);
    assert!(words_in_column(&mut host).contains("A watcher has joined: 1 watching"));
    assert_snapshot!(question + &both_sizes(&mut latecomer));
}

#[test]
fn club() {
    let club = new_club();
    let mut ann = Driver::visiting_with_key(&club, "ann", "1");
    let mut other_ann = Driver::visiting_with_key(&club, "ann", "2");
    let mut zoe = Driver::visiting_with_key(&club, "Zoë", "3");
    let mut cy = Driver::visiting_with_key(&club, "cy", "4");

    ann.open_table();
    catch_up([other_ann.go_to_first_table(), &mut ann]);
    let waiting = both_sizes(zoe.open_table());
    let lobby = both_sizes(cy.select_first_table());
    assert!(ascii_text(&mut cy, 80, 24).contains("Join Zo? "));
    assert_snapshot!(lobby + &waiting + &text(&mut other_ann, 80, 24));
}
