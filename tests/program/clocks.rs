//! Games with a clock, on the full screen.

use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use crate::{AMPLE_TIME, launch, piped};

#[test]
fn a_clock_runs_down_and_its_flag_falls_with_no_key_pressed() {
    let mut terminal = launch("--two-player --clock 0.05+0").spawn_game();
    terminal.wait_for("0:03").place(&["a1", "b2"]);
    terminal.wait_for("Player 2 (O) wins!").wait_for("Player 1 ran out of time").wait_for("0:00");
    assert!(!terminal.has_output_within(Duration::from_millis(1500)));
}

/// Without its clock to limit it, the CPU's search would outlast the test.
#[test]
fn a_cpu_that_may_think_for_minutes_moves_within_its_clock() {
    let flags = format!("--cpu hard --board gomoku --clock 1+0 {AMPLE_TIME}");
    let mut terminal = launch(&flags).spawn_game();
    terminal.place(&["h8"]).wait_for("Last move: O");
    terminal.place(&["a1"]).wait_for("A1: X").wait_for("Last move: O");
}

#[test]
fn a_wrong_clock_is_refused_with_its_cause() {
    piped("--clock 3", "").assert_failed(2, "minutes + seconds");
}

#[test]
fn time_in_which_plain_mode_stands_still_is_charged_to_nobody() {
    let mut terminal = launch("--plain --two-player --clock 1+0").spawn();
    terminal.type_lines(&["a1", "b2", "help"]).wait_for("Or type:");

    terminal.signal(Signal::STOP);
    thread::sleep(Duration::from_secs(3));
    terminal.signal(Signal::CONT).type_lines(&["c3", "quit"]).exit();

    let text = terminal.text();
    let (_, last_clock) = text.rsplit_once("Time left: ").unwrap();
    assert!(["X 1:00", "X 0:59"].iter().any(|time| last_clock.starts_with(time)), "{text}");
}
