//! Tests of what the finished program cannot be made to do: receive a key's release, and panic.

#[path = "../../../tests/support/pty/mod.rs"]
mod pty;

use std::task::Waker;
use std::{env, process, thread};

use crossterm::event::{self, KeyEvent, KeyEventKind, KeyModifiers};

use super::{input, modes};
use crate::app::Key;
use crate::tui::{Pool, RawInput};

/// This variable tells a test that it is the copy which runs in a pty.
const IS_CHILD: &str = "TICTACTOE_TEST_PANIC";

/// Only Windows reports releases, so no pty here can send one.
#[test]
fn a_press_and_its_release_are_one_input() {
    let enter = |kind| KeyEvent::new_with_kind(Key::Enter, KeyModifiers::NONE, kind);
    assert_eq!(input::raw_inputs(enter(KeyEventKind::Press)), [RawInput::Key(Key::Enter)]);
    assert_eq!(input::raw_inputs(enter(KeyEventKind::Release)), []);
}

#[test]
fn a_panic_on_any_thread_gives_the_terminal_back_and_is_shown() {
    let status = exit_status_after(|| {
        let _ = thread::spawn(|| panic!("on purpose")).join();
    });
    assert_eq!(status, Some(101));
}

#[test]
fn a_panic_in_a_worker_is_survived_and_shown_on_leaving() {
    let status = exit_status_after(|| {
        let ticket = Pool::new(1).submit(Waker::noop().clone(), || panic!("on purpose"));
        while ticket.take().is_none() {
            thread::yield_now();
        }
    });
    assert_eq!(status, Some(0));
}

/// Runs the calling test again in a pty, where it takes the terminal and calls `misbehave`. Checks
/// that the terminal is given back, with the panic's message on it.
fn exit_status_after(misbehave: fn()) -> Option<i32> {
    if env::var_os(IS_CHILD).is_some() {
        let taken = modes::TerminalGuard::new().unwrap();
        modes::write("\x1b[?1000hready").unwrap();
        event::read().unwrap();
        misbehave();
        drop(taken);
        process::exit(0);
    }

    // The test harness names each test's thread after the test.
    let arguments = format!("--exact {} --nocapture", thread::current().name().unwrap());
    let launch = pty::Launch::new(env::current_exe().unwrap()).env(IS_CHILD, "1");
    let mut terminal = launch.size(200, 24).args(&arguments).spawn();
    let status = terminal.wait_for("ready").send("x").exit().code();
    terminal.assert_restored();
    assert!(terminal.text().contains("on purpose"), "{}", terminal.text());
    status
}
