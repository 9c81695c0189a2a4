//! Every way out of the game restores the terminal: keys, signals, a hang-up and Ctrl-Z.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::pty::keys::{
    CTRL_C, CTRL_Z, ENTER, HELP, QUIT, REDO, RIGHT, TYPE_A_SQUARE, UNBOUND, UNDO,
};
use crate::pty::{Launch, Terminal};
use crate::{launch, launch_script, menu, program, two_players};

/// The status by which a shell knows that a program was ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

#[track_caller]
fn assert_leaves_cleanly(terminal: &mut Terminal, status: i32) {
    assert_eq!(terminal.exit().code(), Some(status));
    terminal.assert_restored();
}

#[test]
fn the_game_takes_the_terminal_while_it_runs() {
    let terminal = menu();
    assert!(!terminal.has_original_modes());
    assert!(terminal.screen().alternate_screen());
}

#[test]
fn the_menu_is_left_by_its_last_row_or_by_a_key() {
    assert_leaves_cleanly(menu().choose("Exit"), 0);
    assert_leaves_cleanly(menu().send(QUIT), 0);
}

#[test]
fn ctrl_c_leaves_from_any_screen() {
    let in_help = menu_after(HELP, "How to Play");
    let in_a_game = menu_after(ENTER, "Your turn");
    let mut typing_a_square = two_players();
    typing_a_square.send(TYPE_A_SQUARE).wait_for("Square:");

    for mut terminal in [menu(), in_help, in_a_game, typing_a_square] {
        assert_leaves_cleanly(terminal.send(CTRL_C), INTERRUPTED);
    }
}

/// Presses a key in the menu, and waits for the screen that shows `text`.
fn menu_after(key: &str, text: &str) -> Terminal {
    let mut terminal = menu();
    terminal.send(key).wait_for(text);
    terminal
}

#[test]
fn a_signal_restores_the_terminal_and_then_kills() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
        // The limit keeps SIGQUIT from leaving a core file.
        let mut terminal = launch_script(r#"ulimit -c 0; exec "$GAME" --two-player"#).spawn_game();
        let status = terminal.signal(signal).exit();
        assert_eq!(status.signal(), Some(signal.as_raw()));
        terminal.assert_restored();
    }
}

#[test]
fn a_signal_ends_the_game_even_when_its_output_is_blocked() {
    // One frame of this size overfills a pty's buffer, so the game blocks unless it is read.
    let mut terminal = launch("--two-player --board ultimate").size(400, 150).spawn_game();
    terminal.begin_repaint().signal(Signal::TERM);

    let status = terminal.exit_without_reading();
    assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
    assert!(terminal.has_original_modes());

    terminal.read_what_has_come();
    assert!(terminal.screen().alternate_screen(), "the output was never blocked");
}

#[test]
fn a_signal_is_not_lost_behind_a_flood_of_keys() {
    let mut terminal = two_players();
    // Each of these keys saves the game, so they are queued faster than they are played.
    let flood = [UNDO, REDO].concat().repeat(4000);
    terminal.place(&["b2"]).send(&flood).signal(Signal::TERM);
    assert_eq!(terminal.exit().signal(), Some(Signal::TERM.as_raw()));
    terminal.assert_restored();
}

#[test]
fn a_dropped_link_ends_the_game() {
    assert!(!two_players().hang_up().exit().success());
}

#[test]
fn a_dropped_link_ends_the_game_even_with_no_sighup() {
    let mut terminal = launch("--two-player").without_signals().spawn_game();
    assert_eq!(terminal.hang_up().exit().code(), Some(1));
}

const PROMPT: &str = "prompt>";

/// Waits until the shell has printed its prompt `count` times in all.
#[track_caller]
fn wait_for_prompts(shell: &mut Terminal, count: usize) {
    shell.wait_until("prompt", |shell| shell.text().matches(PROMPT).count() == count);
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_resumes() {
    let mut shell = Launch::new("sh").arg("-i").env("PS1", PROMPT).env("GAME", program()).spawn();
    shell.wait_for(PROMPT).type_line(r#""$GAME" --two-player"#);
    shell.wait_for("Esc menu").place(&["b2"]).wait_for("B2: X");

    shell.send(CTRL_Z);
    wait_for_prompts(&mut shell, 2);
    assert!(!shell.screen().alternate_screen());
    assert!(!shell.captures_mouse());

    // The shell still works while the game runs in the background.
    shell.type_line("bg; echo $((6 * 7))").wait_for("42");

    shell.type_line("fg").wait_for("B2: X");
    shell.send(RIGHT).wait_for("C2: empty");
    assert!(shell.captures_mouse());

    shell.send(CTRL_C);
    wait_for_prompts(&mut shell, 4);
    shell.type_line("echo status $?").wait_for(&format!("status {INTERRUPTED}"));
}

#[test]
fn ctrl_z_with_no_shell_to_go_to_does_not_freeze_the_game() {
    let mut terminal = two_players();
    terminal.output.clear();
    // The game drops unread keys as it gives up the terminal, so the next key has to wait.
    terminal.send(CTRL_Z).wait_until("repaint", |terminal| {
        terminal.received().contains("menu") && terminal.shows("Esc menu")
    });
    terminal.send(RIGHT).wait_for("C2: empty");
}

#[test]
fn keys_typed_before_quitting_do_not_reach_the_shell() {
    let script = r#""$GAME"; echo over; read -r line; echo "got [$line]""#;
    let mut shell = launch_script(script).spawn_game();
    // This many keys are more than the game reads at once, and less than a pty passes on at once.
    let typed_ahead = UNBOUND.repeat(2000);
    shell.send(&format!("{QUIT}{typed_ahead}")).wait_for("over");
    shell.send(ENTER).wait_for("got []");
}
