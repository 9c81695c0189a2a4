//! Games with a clock, on the full screen.

use std::time::Duration;

use crate::{launch, piped};

#[test]
fn a_clock_runs_down_and_its_flag_falls_with_no_key_pressed() {
    let mut terminal = launch("--two-player --clock 0.05+0").spawn_game();
    terminal.wait_for("(O) 0:03").place(&["a1", "b2"]);
    terminal.wait_for("Player 2 (O) wins! Player 1 ran out of time").wait_for("(X) 0:00");
    assert!(!terminal.has_output_within(Duration::from_millis(1500)));
}

#[test]
fn a_wrong_clock_is_refused_with_its_cause() {
    piped("--clock 3", "").assert_failed(2, "minutes + seconds");
}
