//! The ladder, from one run of the program to the next.

use rustix::process::Signal;
use serde_json::json;

use crate::home::Home;
use crate::pty::Terminal;
use crate::{AMPLE_TIME, assert_contains, launch, piped};

/// X wins this board by force, whatever the rung does.
pub const BOARD: &str = "--board 4x3k3";

/// Wins a game that has just begun, with moves from `analyze`.
pub fn win(terminal: &mut Terminal) {
    win_after(terminal, String::new());
}

pub fn win_after(terminal: &mut Terminal, mut moves: String) {
    while let Some(longer) = play_best_move(terminal, &moves) {
        moves = longer;
    }
}

/// Returns the moves with the best one and the CPU's reply added, or `None` if the best one wins.
pub fn play_best_move(terminal: &mut Terminal, moves: &str) -> Option<String> {
    let analysis = piped(&format!("analyze --json {BOARD} {AMPLE_TIME} {moves}"), "").json();
    let square = analysis["best"][0].as_str().unwrap();
    terminal.place(&[square]).catch_up();
    if analysis["plies"] == 1 {
        terminal.wait_for("You win!");
        return None;
    }

    let prefix = "Last move: O at ";
    let screen = terminal.wait_for(prefix).catch_up().text();
    let (_, rest) = screen.split_once(prefix).unwrap();
    Some(format!("{moves} {square} {}", &rest[..2]))
}

#[test]
fn the_ladder_outlasts_a_kill_beside_the_files_of_both_releases() {
    let home = Home::new();
    home.write_state("settings.txt", include_str!("../fixtures/version-1/settings.txt"));
    home.write_state("record.txt", include_str!("../fixtures/version-1/record.txt"));
    home.write_state("puzzles.txt", include_str!("../fixtures/version-1/puzzles.txt"));
    home.write_state("game.txt", include_str!("../fixtures/version-2/game.txt"));
    let games_before = home.run("stats --json").json()["games"].as_u64().unwrap();

    for (rung, next) in [("Rung 1", "Up to rung 2"), ("Rung 2", "Up to rung 3")] {
        let mut terminal = home.play(&format!("--cpu ladder --play-as x {BOARD}"));
        win(terminal.wait_for(rung));
        terminal.wait_for(next).signal(Signal::KILL).exit();
    }

    let stats = home.run("stats --json").json();
    assert_eq!(stats["ladder"], json!([{"board": "4x3k3", "rung": 3, "best": 3}]));
    assert_eq!(stats["games"], games_before + 2);
    assert_eq!(
        home.run(&format!("stats --json {BOARD}")).json()["breakdown"][0]["opponent"],
        "ladder:1"
    );
    home.play("").wait_for("> Continue");
}

#[test]
fn the_menus_last_level_is_the_ladder_and_is_remembered() {
    let home = Home::new();
    home.write_state("ladder.txt", include_str!("../fixtures/version-1/ladder.txt"));
    let mut terminal = home.play("");
    terminal.set("CPU level", "Ladder").wait_for("Rung 1 of 20");
    terminal.set("Board", "Ultimate").wait_for("Your best on this board: rung 9");
    home.play("").choose("Start: you vs CPU").wait_for("CPU, Rung 7");
}

#[test]
fn a_rung_that_does_not_exist_is_refused() {
    for level in ["ladder:0", "ladder:21", "ladder:", "ladder:x"] {
        piped(&format!("--cpu {level}"), "").assert_failed(2, "a rung is a number from 1 to 20");
    }
}

#[test]
fn two_rungs_play_the_same_game_whatever_the_time_to_think() {
    let flags = "--autoplay ladder:16 --cpu LADDER:14 --board ultimate --seed 3";
    let game = piped(&format!("{flags} --think 0"), "").success();
    assert_contains(&game, "CPU 2 plays");
    assert_eq!(piped(flags, "").success(), game);
}

#[test]
fn a_damaged_ladder_is_named_and_keeps_its_sound_boards() {
    let home = Home::new();
    let damaged = include_str!("../fixtures/version-1/ladder.txt").replace("rung 3", "rung 33");
    home.write_state("ladder.txt", &damaged);
    home.run("stats").assert_failed(1, "line 8: rung \"33\": a rung is a number from 1 to 20");

    let mut terminal = launch("--cpu ladder --board ultimate").home(home.path()).spawn_game();
    terminal.wait_for("Rung 7").wait_for("ladder.txt is damaged");
}

/// Returns a game in plain mode on rung 5, in which both have moved.
fn under_way_in_plain_mode(home: &Home) -> Terminal {
    home.write_state("ladder.txt", "tictactoe ladder 1\nboard classic\nrung 5\n");
    let mut terminal = launch("--plain --cpu ladder").home(home.path()).spawn();
    terminal.type_line("b2").wait_for("CPU plays").type_line("help").wait_for("Or type:");
    terminal
}

#[test]
fn quitting_in_plain_mode_resigns_once_both_have_moved() {
    let home = Home::new();
    assert!(under_way_in_plain_mode(&home).type_line("quit").wait_for("rung 4").exit().success());

    let mut untouched = launch("--plain --cpu ladder").home(home.path()).spawn();
    assert!(untouched.type_line("quit").exit().success());

    let stats = home.run("stats --json").json();
    assert_eq!((&stats["games"], &stats["ladder"][0]["rung"]), (&json!(1), &json!(4)));
}

#[test]
fn a_game_in_plain_mode_that_is_killed_goes_on_in_the_next_run() {
    let home = Home::new();
    under_way_in_plain_mode(&home).signal(Signal::KILL).exit();

    let mut terminal = launch("--plain --cpu ladder").home(home.path()).spawn();
    terminal.wait_for("goes on").type_line("b2").wait_for("B2 is taken");
    terminal.type_line("resign").exit();

    assert_eq!(home.run("stats --json").json()["ladder"][0]["rung"], 4);
}
