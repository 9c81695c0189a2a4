//! Every way out gives the terminal back.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::pty::Launch;
use crate::{launch, program, two_players};

#[test]
fn exit_and_ctrl_c() {
    for (keys, status) in
        [("w\r", 0), ("q", 0), ("\x03", 130), ("\r\x03", 130), ("?\x03", 130), ("\r/\x03", 130)]
    {
        let mut terminal = launch("").spawn();
        assert!(!terminal.wait_for("Q quit").has_original_modes());
        assert_eq!(terminal.send(keys).exit().code(), Some(status), "{keys:?}");
        terminal.assert_restored();
    }
}

#[test]
fn signals_restore_and_then_kill() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
        let script = "ulimit -c 0; exec \"$0\" --two-player";
        let mut terminal = Launch::new("sh").arg("-c").arg(script).arg(program()).spawn();
        assert_eq!(
            terminal.wait_for("Esc menu").signal(signal).exit().signal(),
            Some(signal.as_raw())
        );
        terminal.assert_restored();
    }
}

#[test]
fn a_signal_ends_it_even_when_its_output_is_blocked() {
    let mut terminal = launch("--two-player").size(400, 150).spawn();
    terminal.wait_for("Esc menu").send("1592");
    // Each resize repaints, and nothing is read from here on.
    for _ in 0..50 {
        terminal.signal(Signal::WINCH);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    terminal.signal(Signal::TERM);
    let has_exited = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        terminal.has_exited()
    });
    assert!(has_exited && terminal.has_original_modes());
}

#[test]
fn a_dropped_link_ends_it_with_or_without_sighup() {
    assert!(!two_players().hang_up().exit().success());
    let mut terminal = launch("--two-player").without_signals().spawn();
    assert_eq!(terminal.wait_for("Esc menu").hang_up().exit().code(), Some(1));
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_resumes() {
    let mut shell =
        Launch::new("sh").arg("-i").env("PS1", "prompt>").env("GAME", program()).spawn();
    shell
        .wait_for("prompt>")
        .send("\"$GAME\" --two-player\r")
        .wait_for("Esc menu")
        .send("5")
        .wait_for("B2: X");
    shell.send("\x1a").wait_until("shell", |shell| shell.text().matches("prompt>").count() == 2);
    assert!(!shell.screen().alternate_screen() && !shell.captures_mouse());
    shell.send("bg; echo $((6 * 7))\r").wait_for("42").send("fg\r").wait_for("B2: X");
    assert!(shell.send("d").wait_for("C2: empty").captures_mouse());
    shell.send("\x03").wait_until("shell", |shell| shell.text().matches("prompt>").count() == 4);
    shell.send("echo status $?\r").wait_for("status 130");
}

#[test]
fn ctrl_z_with_no_shell_to_go_to_does_not_freeze_the_game() {
    let mut terminal = two_players();
    terminal.output.clear();
    terminal
        .send("\x1a")
        .wait_until("repaint", |t| !t.output.is_empty() && t.text().contains("Esc menu"));
    terminal.send("d").wait_for("C2: empty");
}

#[test]
fn keys_typed_before_quitting_do_not_reach_the_shell() {
    let script = "\"$0\"; echo over; read -r line; echo \"got [$line]\"";
    let mut shell = Launch::new("sh").arg("-c").arg(script).arg(program()).spawn();
    // More than the game reads at once, and less than a pty passes on at once.
    shell.wait_for("Q quit").send(&format!("q{}", "x".repeat(2000))).wait_for("over");
    shell.send("\r").wait_for("got []");
}

#[test]
fn a_signal_is_not_lost_behind_a_flood_of_keys() {
    let mut terminal = two_players();
    // Each of these keys saves the game, so they are queued faster than they are played.
    terminal.send(&format!("5{}", "ur".repeat(4000))).signal(Signal::TERM);
    assert_eq!(terminal.exit().signal(), Some(Signal::TERM.as_raw()));
    terminal.assert_restored();
}
