//! Connecting to a server and logging in, with OpenSSH's client.

use rustix::process::Signal;

use super::laptop::{Laptop, code_after};
use super::server::ServerProcess;
use crate::AMPLE_TIME;
use crate::home::Home;
use crate::pty::Terminal;
use crate::pty::keys::{CTRL_C, QUIT, TIP};

#[track_caller]
fn assert_denied(mut visitor: Terminal) {
    assert!(!visitor.exit().success());
    assert!(visitor.shows("Permission denied"), "{}", visitor.text());
}

#[test]
fn a_server_on_loopback_says_how_to_open_it() {
    let home = Home::new();
    let log = ServerProcess::start(&home, "").stop();
    assert!(log.contains("add --listen 0.0.0.0:2222"), "{log}");
}

#[test]
fn a_server_says_what_keeps_it_from_starting() {
    let home = Home::new();
    let first = ServerProcess::start(&home, "");
    for (flags, cause) in [
        (format!("--listen 127.0.0.1:{}", first.port), "cannot listen on"),
        ("--listen 127.0.0.1:0".into(), "another server keeps its tables"),
        ("--listen 127.0.0.1:0 --authorized-keys nowhere".into(), "cannot use nowhere: "),
    ] {
        let second = home.run(&format!("serve {flags}"));
        assert_eq!(second.status, Some(1), "{flags}");
        assert!(second.err.contains(cause), "{}", second.err);
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn two_strangers_meet_play_are_watched_drop_rejoin_and_outlast_a_restart() {
    let home = Home::new();
    let anns_laptop = Laptop::with_key();
    let shared_laptop = Laptop::without_key();
    let server = ServerProcess::start(&home, "");

    // Bob is already in the lobby when Ann's table appears there.
    let mut bob = shared_laptop.visit(&server, "bob");
    bob.choose("Play someone").wait_for("Enter a code");
    let mut ann = anns_laptop.visit(&server, "ann");
    ann.choose("Play someone").choose("Open a table").wait_for("Waiting for an opponent");
    bob.choose("Join ann").wait_for("ann's turn (X)");
    let code = code_after(&mut bob, "Seat code: ");

    let mut cy = shared_laptop.visit(&server, "cy");
    cy.choose("Play someone").choose("Watch ann vs bob").wait_for("Watching");
    ann.wait_for("Your turn (X)").place(&["a1"]);
    cy.wait_for("bob's turn (O)");

    // Bob's connection drops, and he reconnects with his seat's code.
    bob.signal(Signal::KILL).exit();
    ann.wait_for("bob has gone");
    let mut bob = shared_laptop.visit(&server, &code);
    bob.wait_for("Your turn (O)").place(&["a2"]);
    ann.wait_for("Last move: O at A2").place(&["b1"]).wait_for("Last move: X at B1");

    let log = server.stop();
    assert!(log.contains("ann from 127.0.0.1 has come"), "{log}");
    assert!(!log.contains(&code), "{log}");
    for mut visitor in [ann, bob, cy] {
        assert!(visitor.exit().success());
        assert!(visitor.shows("The server is stopping"), "{}", visitor.text());
        visitor.assert_restored();
    }

    // The restarted server has restored the game, and both find their seats again.
    let server = ServerProcess::start(&home, "");
    let mut ann = anns_laptop.visit(&server, "ann");
    ann.wait_for("Last move: X at B1");
    let mut bob = shared_laptop.visit(&server, &code);
    bob.wait_for("Your turn (O)").place(&["b2"]);
    ann.wait_for("Last move: O at B2").place(&["c1"]).wait_for("You win!");
    bob.wait_for("ann wins!");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn in_batch_mode_a_name_gets_in_only_with_a_key() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let batch_mode = "-o BatchMode=yes ann@127.0.0.1";

    let keyless = Laptop::without_key();
    assert_denied(keyless.ssh(&server).args(batch_mode).spawn());

    let keyed = Laptop::with_key();
    keyed.ssh(&server).args(batch_mode).spawn().wait_for("Play someone");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn only_a_listed_key_gets_in() {
    let home = Home::new();
    let listed = Laptop::with_key();
    let flags = format!("--authorized-keys {}", listed.public_key_file().display());
    let server = ServerProcess::start(&home, &flags);

    for stranger in [Laptop::without_key(), Laptop::with_key()] {
        assert_denied(stranger.visit(&server, "eve"));
    }
    listed.visit(&server, "ann").wait_for("Play someone");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_visitor_has_the_whole_game_and_none_of_the_operators_files() {
    let home = Home::new();
    let mut operator = home.play("");
    operator.set("CPU level", "Hard").choose("Start: two players");
    operator.place(&["a1", "a2", "b1", "b2", "c1"]).wait_for("wins!");
    operator.send(CTRL_C).exit();
    let operators_games = home.run("games").out;
    assert_eq!(operators_games.lines().count(), 1);

    let server = ServerProcess::start(&home, AMPLE_TIME);
    let laptop = Laptop::with_key();
    let mut ann = laptop.visit(&server, "ann");
    ann.wait_for("< Random >");
    ann.choose("Learn").choose("Past games").wait_for("No finished games").send(QUIT);
    ann.choose("Puzzles").wait_for("to play and win in 2");
    ann.send(TIP).wait_for("Hint: ").send(QUIT);
    ann.choose("Start: two players");
    ann.place(&["b2", "a1", "c1", "a3", "a2", "c2", "b1", "b3", "c3"]).wait_for("draw!");

    server.stop();
    assert_eq!(home.run("games").out, operators_games);
}
