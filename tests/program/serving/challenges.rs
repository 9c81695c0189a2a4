//! Challenges and calls, between members who come with OpenSSH's client.

use super::laptop::Laptop;
use super::server::ServerProcess;
use crate::home::Home;
use crate::pty::keys::{ENTER, QUIT};

const CTRL_C: &str = "\x03";

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_challenge_waits_through_a_restart_for_a_member_who_is_away() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "");
    let [anns, olyas] = [Laptop::with_key(), Laptop::with_key()];
    olyas.visit(&server, "Оля").wait_for("Play someone").send(CTRL_C).exit();

    let mut ann = anns.visit(&server, "ann");
    ann.choose("Play someone").choose("Challenge someone").wait_for("Type a name");
    ann.send("ол").wait_for("Name: ол").send(ENTER).wait_for("You have challenged Оля");
    server.kill();

    let server = ServerProcess::start(&home, "");
    let mut olya = olyas.visit(&server, "Оля");
    olya.wait_for("ann challenges you").send("!").wait_for("Accept or decline");
    olya.send(ENTER).wait_for("Decide later").send(ENTER).wait_for("3 days to move");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn an_owner_who_plays_the_cpu_is_called_to_their_table() {
    let home = Home::new();
    let server = ServerProcess::start(&home, "--clock 3+2");
    let [anns, bobs] = [Laptop::with_key(), Laptop::with_key()];
    let mut ann = anns.visit(&server, "ann");
    ann.choose("Play someone").choose("Open a table").wait_for("keeps the table open");
    ann.send(QUIT).choose("Start: you vs CPU").wait_for("Your turn");

    let mut bob = bobs.visit(&server, "bob");
    bob.choose("Play someone").choose("Join ann").wait_for("Fetching ann");
    ann.wait_for("bob is waiting").send("!").wait_for("resign or draw").place(&["b2"]);
    bob.wait_for("Last move: X at B2");
}
