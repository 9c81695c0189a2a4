//! What one run leaves for the next: settings, unfinished games, and the record of finished ones.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;
use serde_json::json;

use crate::examples::{O_WINS, X_WINS};
use crate::home::Home;
use crate::pty::keys::{CTRL_C, ENTER, PAUSE, QUIT, REDO, RIGHT, UNDO};
use crate::{assert_contains, assert_lacks, launch, piped_in};

/// Places one mark in a game for two, and kills the program.
fn leave_unfinished(home: &Home, board: &str, square: &str) {
    let mut terminal = home.play(&format!("--two-player --board {board}"));
    terminal.place(&[square]).wait_for(&format!("X at {square}"));
    terminal.signal(Signal::KILL).exit();
}

#[test]
fn continue_brings_a_killed_game_back_with_undo_and_redo() {
    let home = Home::new();
    let mut killed = home.play("--two-player --board 4x4");
    killed.place(&["b2", "c2", "c3"]).wait_for("Last move: X at C3");
    killed.send(UNDO).wait_for("Last move: O at C2");
    killed.signal(Signal::KILL).exit();

    let mut terminal = home.play("");
    terminal.wait_for("> Continue").send(ENTER).wait_for("Last move: O at C2");
    terminal.send(REDO).wait_for("Last move: X at C3");
    terminal.send(UNDO).send(UNDO).wait_for("Last move: X at B2");
}

#[test]
fn a_game_that_was_restarted_is_not_offered_again() {
    let home = Home::new();
    let mut terminal = home.play("--two-player");
    terminal.place(&["b2"]).send(PAUSE).choose("Restart").wait_for("B2: empty");
    terminal.send(QUIT).wait_for("Q quit");
    assert_lacks(&terminal.text(), "Continue");
    assert_lacks(&home.play("").text(), "Continue");
}

#[test]
fn each_board_keeps_its_game_and_continue_offers_the_latest_first() {
    let home = Home::new();
    leave_unfinished(&home, "gomoku", "H8");
    leave_unfinished(&home, "4x4", "B2");
    leave_unfinished(&home, "classic", "B2");

    let mut terminal = home.play("");
    terminal.wait_for("> Continue    < Classic >");
    terminal.send(RIGHT).wait_for("> Continue    < 4x4 >");
    terminal.send(RIGHT).send(ENTER).wait_for("X at H8");
    terminal.place(&["i8"]).send(QUIT).wait_for("> Continue    < Gomoku >");
}

#[test]
fn finishing_in_one_copy_leaves_the_other_its_game() {
    let home = Home::new();
    let mut unfinished = home.play("--two-player");
    let mut finished = home.play("--two-player");
    unfinished.place(&["c3"]).wait_for("X at C3");
    finished.place(X_WINS).wait_for("wins!");
    unfinished.send(CTRL_C).exit();

    home.play("").choose("Continue").wait_for("X at C3");
}

#[test]
fn menu_settings_are_stored_and_flags_are_not() {
    let home = Home::new();
    let mut terminal = home.play("--board gomoku --play-as o");
    terminal.wait_for("< Gomoku >").set("CPU level", "Hard").send(QUIT).exit();

    home.play("").wait_for("< Hard >").wait_for("< X >").wait_for("< Classic >");
}

#[test]
fn a_piped_game_ignores_the_stored_settings() {
    let home = Home::new();
    home.play("").set("You play", "O").send(QUIT).exit();
    home.play("").wait_for("< O >");

    assert_contains(&piped_in(home.path(), "", "quit\n").success(), "Your turn (X)");
}

#[test]
fn finished_games_reach_the_record_from_two_copies_at_once() {
    let home = Home::new();
    let mut first = home.play("--two-player");
    let mut second = home.play("--two-player");
    first.place(X_WINS);
    // The undo makes this game an assisted one.
    second.place(&["b2"]).send(UNDO).place(O_WINS);
    first.wait_for("wins!");
    second.wait_for("wins!");

    let row = json!({
        "board": "classic",
        "opponent": "two-player",
        "games": 2,
        "wins": 1,
        "losses": 1,
        "draws": 0,
        "assisted": 1,
    });
    assert_eq!(
        home.run("stats --json").json(),
        json!({"games": 2, "breakdown": [row], "ladder": [], "puzzles": [], "lessons": []})
    );
    assert_contains(&home.run("stats").success(), "2 games finished");
}

/// A home whose record has three games on the classic board, and one of misere.
fn home_with_a_record() -> Home {
    let home = Home::new();
    home.write_state("record.txt", include_str!("../fixtures/version-1/record.txt"));
    home
}

#[test]
fn the_menu_shows_the_record_against_the_chosen_level() {
    let home = home_with_a_record();
    home.play("").wait_for("Against Random: 1 won, 1 lost, 0 drawn");
}

#[test]
fn stats_for_one_board_leaves_out_the_others() {
    let home = home_with_a_record();
    assert_contains(&home.run("stats").out, "misere");

    let classic = home.run("stats --board classic").out;
    assert_contains(&classic, "3 games finished");
    assert_lacks(&classic, "misere");
    assert!(home.run("stats --board gomoku").out.starts_with("No finished games on gomoku yet.\n"));
}

#[test]
fn no_save_writes_nothing() {
    let home = Home::new();
    let mut terminal = home.play("--no-save");
    terminal.set("You play", "O").choose("Start: two players");
    terminal.place(X_WINS).wait_for("wins!");
    terminal.send(CTRL_C).exit();
    assert!(home.is_empty());
}

#[test]
fn no_save_reads_nothing() {
    let home = Home::new();
    leave_unfinished(&home, "classic", "B2");
    assert_contains(&home.play("").text(), "Continue");
    assert_lacks(&home.play("--no-save").text(), "Continue");
}

#[test]
fn plain_mode_on_a_terminal_records_the_game_and_nothing_else() {
    let home = Home::new();
    let mut terminal = launch("--plain --two-player").home(home.path()).spawn();
    assert!(terminal.type_lines(X_WINS).exit().success());

    assert_eq!(home.run("stats --json").json()["games"], 1);
    assert!(!home.state_folder().join("game.txt").exists());
    assert!(!home.state_folder().join("settings.txt").exists());
}

#[test]
fn plain_mode_records_a_resignation_and_a_fallen_flag_once_both_have_moved() {
    let home = Home::new();
    for (flags, lines) in [
        ("", &["b2", "resign"][..]),
        ("", &["b2", "a1", "resign"]),
        ("--clock 0.005+0", &["b2", "a1"]),
    ] {
        let mut terminal =
            launch(&format!("--plain --two-player {flags}")).home(home.path()).spawn();
        assert!(terminal.type_lines(lines).exit().success());
    }

    let games = "classic: b2 a1 0-1 time\nclassic: b2 a1 0-1 resignation\n";
    assert_eq!(home.run("games").success(), games);
}

const ONLY_THE_OWNER: u32 = 0o700;
const READABLE_BY_ALL: u32 = 0o755;

fn permissions_of_state_folder(home: &Home) -> u32 {
    home.state_folder().metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn the_state_folder_is_made_private_and_kept_so() {
    let home = Home::new();
    leave_unfinished(&home, "classic", "B2");
    assert_eq!(permissions_of_state_folder(&home), ONLY_THE_OWNER);

    fs::set_permissions(home.state_folder(), Permissions::from_mode(READABLE_BY_ALL)).unwrap();
    home.play("").send(QUIT).exit();
    assert_eq!(permissions_of_state_folder(&home), ONLY_THE_OWNER);
}

#[test]
fn a_half_written_file_from_an_earlier_run_is_removed() {
    let home = Home::new();
    leave_unfinished(&home, "classic", "B2");
    let half_written = home.write_state("game.txt.123.new", "");
    home.play("").send(QUIT).exit();
    assert!(!half_written.exists());
}
