#[path = "../../../tests/support/pty.rs"]
mod pty;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{input, modes};
use crate::app::Key;
use crate::tui::Stroke;

/// Only Windows reports releases, so no pty here can send one.
#[test]
fn a_press_and_its_release_are_one_action() {
    let events = [KeyEventKind::Press, KeyEventKind::Release]
        .map(|kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)));
    assert_eq!(Vec::from_iter(events.iter().flat_map(input::strokes)), [Stroke::Key(Key::Enter)]);
}

/// The game has no way to make it panic, so this test runs itself again in a pty, and panics there.
#[test]
fn a_panic_on_any_thread_gives_the_terminal_back_and_is_shown() {
    const IS_CHILD: &str = "TICTACTOE_TEST_PANIC";
    if std::env::var_os(IS_CHILD).is_some() {
        let _terminal = modes::Taken::new().unwrap();
        modes::write("\x1b[?1000hready").unwrap();
        crossterm::event::read().unwrap();
        let _ = std::thread::spawn(|| panic!("on purpose")).join();
    }
    let name = "frontend::local::tests::a_panic_on_any_thread_gives_the_terminal_back_and_is_shown";
    let launch = pty::Launch::new(std::env::current_exe().unwrap()).env(IS_CHILD, "1");
    let mut terminal = launch.args(&format!("--exact {name} --nocapture")).spawn();
    terminal.wait_for("ready").send("x");
    assert_eq!(terminal.exit().code(), Some(101));
    terminal.assert_restored();
    assert!(terminal.text().contains("on purpose"));
}
