//! The Windows build, in Wine's console. `.ci/release` sets Wine up and runs these tests.
//!
//! That console shows escape sequences instead of obeying them, so the tests can wait only for
//! single words. They share the state folder in the Wine prefix, so each has a board of its own.

use std::env;
use std::net::TcpListener;

use crate::examples::X_WINS;
use crate::openssh::ssh;
use crate::program;
use crate::pty::keys::{ENTER, QUIT};
use crate::pty::{Launch, Terminal};

/// The console prints every escape sequence as text, and garbles its screen once that scrolls. The
/// window is therefore large, and the game has no colour.
fn wine(arguments: &str) -> Terminal {
    let mut launch = Launch::new("wine").arg(program()).args(arguments).size(300, 100);
    launch = launch.env("NO_COLOR", "1");
    for name in ["WINEPREFIX", "WINEPATH", "WINEDEBUG"] {
        launch = launch.env(name, env::var_os(name).expect(name));
    }
    launch.spawn()
}

#[test]
#[ignore = "needs Wine"]
fn a_plain_game_reaches_the_record() {
    let mut terminal = wine("--plain --two-player --board misere");
    // Until Wine has made the pty raw, a CR would reach it as an LF.
    terminal.wait_until("raw mode", |terminal| !terminal.has_original_modes());
    for (turn, square) in X_WINS.iter().enumerate() {
        terminal.wait_until("prompt", |terminal| terminal.text().matches("Column").count() > turn);
        terminal.type_line(square);
    }
    // In misere, X's line loses.
    terminal.wait_for("Player 2 (O) wins!");
    assert!(terminal.exit().success());

    wine("stats --board misere").wait_for("1 game finished");
}

#[test]
#[ignore = "needs Wine"]
fn a_game_is_saved_and_continued() {
    // These are words of "E pause", "Last move" and the menu's "1 mark so far".
    let on_the_board = "pause";
    let after_a_move = "Last";
    let offer_to_continue = "far";

    let mut terminal = wine("--two-player --board 4x4");
    terminal.wait_for(on_the_board).type_line("c3").wait_for(after_a_move);
    terminal.send(QUIT).wait_for(offer_to_continue);
    assert!(terminal.send(QUIT).exit().success());

    wine("").wait_for(offer_to_continue).send(ENTER).wait_for("C3");
}

/// Reads the code that a friend needs from the ssh line on the host's screen.
fn invitation_code(host: &mut Terminal) -> String {
    const CODE_LENGTH: usize = "abcd-efgh-jkmn".len();
    let text = host.wait_for("leave").text().replace('\n', "");
    let (before_address, _) = text.split_once("@127.0.0.1").expect(&text);
    before_address[before_address.len() - CODE_LENGTH..].into()
}

/// The host's output is read meanwhile, because the host stops while its pty is full.
#[track_caller]
fn wait_for_friend_to_see(text: &str, friend: &mut Terminal, host: &mut Terminal) {
    friend.wait_until(text, |friend| {
        host.read_what_has_come();
        friend.shows(text)
    });
}

#[test]
#[ignore = "needs Wine and OpenSSH's client"]
fn a_friend_plays_a_hosted_game() {
    let scratch = tempfile::tempdir().unwrap();
    let free_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut host = wine(&format!("host --listen 127.0.0.1:{free_port}"));
    let destination = format!("{}@127.0.0.1", invitation_code(&mut host));
    let mut friend = ssh(scratch.path(), free_port).arg(destination).spawn();

    // The host's screen cannot be read, so the friend's says whose turn it is.
    for (host_square, friend_square) in [("a1", "a2"), ("b1", "b2")] {
        wait_for_friend_to_see("Friend's turn", &mut friend, &mut host);
        host.type_line(host_square);
        wait_for_friend_to_see("Your turn", &mut friend, &mut host);
        friend.place(&[friend_square]);
    }
    wait_for_friend_to_see("Friend's turn", &mut friend, &mut host);
    host.type_line("c1");
    wait_for_friend_to_see("Friend wins!", &mut friend, &mut host);
}
