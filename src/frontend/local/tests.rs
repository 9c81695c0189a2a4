#[path = "../../../tests/support/pty/mod.rs"]
mod pty;

use std::task::Waker;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{input, modes};
use crate::app::Key;
use crate::tui::{Pool, Stroke};

/// Only Windows reports releases, so no pty here can send one.
#[test]
fn a_press_and_its_release_are_one_action() {
    let events = [KeyEventKind::Press, KeyEventKind::Release]
        .map(|kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)));
    assert_eq!(Vec::from_iter(events.iter().flat_map(input::strokes)), [Stroke::Key(Key::Enter)]);
}

/// The game has no way to make it panic, so the test called `name` runs itself again in a pty,
/// and calls `misbehave` there with the terminal taken.
fn status_after(name: &str, misbehave: fn()) -> Option<i32> {
    const IS_CHILD: &str = "TICTACTOE_TEST_PANIC";
    if std::env::var_os(IS_CHILD).is_some() {
        let terminal = modes::Taken::new().unwrap();
        modes::write("\x1b[?1000hready").unwrap();
        crossterm::event::read().unwrap();
        misbehave();
        drop(terminal);
        std::process::exit(0);
    }
    let launch = pty::Launch::new(std::env::current_exe().unwrap()).env(IS_CHILD, "1");
    let arguments = format!("--exact frontend::local::tests::{name} --nocapture");
    let mut terminal = launch.size(200, 24).args(&arguments).spawn();
    let status = terminal.wait_for("ready").send("x").exit().code();
    terminal.assert_restored();
    assert!(terminal.text().contains("on purpose"), "{}", terminal.text());
    status
}

#[test]
fn a_panic_on_any_thread_gives_the_terminal_back_and_is_shown() {
    let name = "a_panic_on_any_thread_gives_the_terminal_back_and_is_shown";
    assert_eq!(
        status_after(name, || drop(std::thread::spawn(|| panic!("on purpose")).join())),
        Some(101)
    );
}

#[test]
fn a_panic_in_a_worker_is_survived_and_shown_on_leaving() {
    let status = status_after("a_panic_in_a_worker_is_survived_and_shown_on_leaving", || {
        let ticket = Pool::new(1).submit(Waker::noop().clone(), || panic!("on purpose"));
        while ticket.take().is_none() {
            std::thread::yield_now();
        }
    });
    assert_eq!(status, Some(0));
}
