//! The Windows build in Wine's console, which shows escape sequences instead of obeying them.
//! `.ci/release` sets Wine up and runs these.

use std::net::TcpListener;

use crate::openssh::ssh;
use crate::program;
use crate::pty::{Launch, Terminal};

/// The state folder lies in the Wine prefix, so each test plays on a board of its own.
fn wine(arguments: &str) -> Terminal {
    let inherited = |launch: Launch, name| launch.env(name, std::env::var_os(name).expect(name));
    let launch =
        ["WINEPREFIX", "WINEPATH", "WINEDEBUG"].into_iter().fold(Launch::new("wine"), inherited);
    launch.arg(program()).args(arguments).size(300, 100).spawn()
}

#[test]
#[ignore = "needs Wine"]
fn a_plain_game_reaches_the_record() {
    let mut terminal = wine("--plain --two-player --board misere");
    // Until Wine has made the pty raw, a CR would reach it as an LF.
    terminal.wait_until("raw mode", |now| !now.has_original_modes());
    for (turn, square) in ["a1", "a2", "b1", "b2", "c1"].into_iter().enumerate() {
        terminal.wait_until("prompt", |now| now.text().matches("Column").count() > turn);
        terminal.send(&format!("{square}\r"));
    }
    assert!(terminal.wait_for("Player 2 (O) wins!").exit().success());
    wine("stats --board misere").wait_for("1 game finished");
}

#[test]
#[ignore = "needs Wine"]
fn a_game_is_saved_and_continued() {
    let mut terminal = wine("--two-player --board 4x4");
    terminal.wait_for("pause").send("c3\r").wait_for("Last").send("q").wait_for("placed").send("q");
    assert!(terminal.exit().success());
    wine("").wait_for("placed").send("\r").wait_for("C3");
}

#[test]
#[ignore = "needs Wine and OpenSSH's client"]
fn a_friend_plays_a_hosted_game() {
    let scratch = tempfile::tempdir().unwrap();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut host = wine(&format!("host --listen 127.0.0.1:{port}"));
    let text = host.wait_for("leave").text().replace('\n', "");
    let before_address = text.split_once("@127.0.0.1").expect(&text).0;
    let code = &before_address[before_address.len() - "abcd-efgh-jkmn".len()..];
    let mut guest = ssh(scratch.path(), port).arg(format!("{code}@127.0.0.1")).spawn();
    for (own, reply) in [("1", "4"), ("2", "5")] {
        guest.wait_for("Friend's turn");
        host.send(own);
        guest.wait_for("Your turn").send(reply);
    }
    guest.wait_for("Friend's turn");
    host.send("3");
    guest.wait_for("Friend wins!");
}
