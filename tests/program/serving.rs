//! `tictactoe serve`, on 127.0.0.1.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::Child;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use crate::openssh::{make_key, ssh};
use crate::pty::Terminal;
use crate::{command, piped_in};

struct Server {
    child: Child,
    port: u16,
}

impl Server {
    fn start(home: &Path, flags: &str) -> Self {
        let mut child =
            command(home, &format!("serve --listen 127.0.0.1:0 {flags}")).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, port: line.strip_prefix("Listening on 127.0.0.1:").unwrap().parse().unwrap() }
    }

    /// With the key in `scratch`, if there is one.
    fn visit(&self, scratch: &Path, user: &str) -> Terminal {
        ssh(scratch, self.port).arg(format!("{user}@127.0.0.1")).spawn()
    }

    /// Gives the log.
    fn stop(mut self) -> String {
        kill_process(Pid::from_child(&self.child), Signal::TERM).unwrap();
        let mut log = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        assert!(self.child.wait().unwrap().success(), "{log}");
        log
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_server_says_how_to_open_it_and_what_keeps_it_from_starting() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), "");
    for (flags, cause) in [
        (format!("--listen 127.0.0.1:{}", server.port), "cannot listen on"),
        ("--listen 127.0.0.1:0".into(), "another server keeps its tables"),
        ("--listen 127.0.0.1:0 --authorized-keys nowhere".into(), "cannot use nowhere: "),
    ] {
        let result = piped_in(home.path(), &format!("serve {flags}"), "");
        assert!(result.status == Some(1) && result.err.contains(cause), "{}", result.err);
    }
    assert!(server.stop().contains("add --listen 0.0.0.0:2222"));
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn two_strangers_meet_play_are_watched_drop_rejoin_and_outlast_a_restart() {
    let [home, keyed, keyless] = [(); 3].map(|()| tempdir().unwrap());
    make_key(&keyed.path().join("key"));
    let server = Server::start(home.path(), "");
    let (mut ann, mut bob) =
        (server.visit(keyed.path(), "ann"), server.visit(keyless.path(), "bob"));
    bob.wait_for("> Play someone").send("\r").wait_for("Open a table");
    ann.wait_for("> Play someone").send("\r\r").wait_for("Waiting for an opponent");
    bob.wait_for("Join ann").send("  \r").wait_for("ann's turn (X)");
    let code = bob.text().split_once("Seat code: ").unwrap().1[..14].to_owned();
    let mut cy = server.visit(keyless.path(), "cy");
    cy.wait_for("> Play someone")
        .send("\r")
        .wait_for("Watch ann vs bob")
        .send("  \r")
        .wait_for("Watching");
    ann.wait_for("Your turn (X)").send("1");
    cy.wait_for("bob's turn (O)");

    bob.signal(Signal::KILL).exit();
    ann.wait_for("bob has gone");
    let mut bob = server.visit(keyless.path(), &code);
    bob.wait_for("Your turn (O)").send("4");
    ann.wait_for("Last move: O at A2").send("2").wait_for("Last move: X at B1");

    let log = server.stop();
    assert!(log.contains("ann from 127.0.0.1 has come") && !log.contains(&code), "{log}");
    for terminal in [&mut ann, &mut bob, &mut cy] {
        assert!(terminal.exit().success() && terminal.text().contains("The server is stopping"));
        terminal.assert_restored();
    }
    let server = Server::start(home.path(), "");
    let mut ann = server.visit(keyed.path(), "ann");
    ann.wait_for("Last move: X at B1");
    let mut bob = server.visit(keyless.path(), &code);
    bob.wait_for("Your turn (O)").send("5");
    ann.wait_for("Last move: O at B2").send("3").wait_for("You win!");
    bob.wait_for("ann wins!");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_listed_key_has_the_whole_game_and_none_of_the_operators_files() {
    let [home, keyed, keyless] = [(); 3].map(|()| tempdir().unwrap());
    make_key(&keyed.path().join("key"));
    let mut own = crate::launch("").home(home.path()).spawn();
    own.wait_for("Q quit").send("   dwww \r14253").wait_for("wins!").send("\x03").exit();
    let before = piped_in(home.path(), "games", "").out;

    let server = Server::start(
        home.path(),
        &format!("--authorized-keys {}/key.pub", keyed.path().display()),
    );
    let mut stranger = server.visit(keyless.path(), "eve");
    assert!(!stranger.exit().success() && stranger.text().contains("Permission denied"));
    let mut ann = server.visit(keyed.path(), "ann");
    ann.wait_for("< Random >").send("www\r").wait_for("No finished games").send("q");
    ann.wait_for("> Play someone")
        .send("wwww\r")
        .wait_for("to play and win in 2")
        .send("t")
        .wait_for("Tip: ");
    ann.send("q  \r513746289").wait_for("draw!");
    server.stop();
    assert_eq!(
        (before.lines().count(), piped_in(home.path(), "games", "").out),
        (1, before.clone())
    );
}
