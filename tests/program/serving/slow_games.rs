//! A slow game between two members who come with OpenSSH's client.

use super::laptop::{Laptop, code_after};
use super::reports::agreed_results;
use super::server::ServerProcess;
use crate::home::Home;
use crate::pty::Terminal;
use crate::pty::keys::{ENTER, QUIT};

const CTRL_C: &str = "\x03";

/// Ends a visit, and waits until `ssh` has exited.
fn hang_up(visitor: &mut Terminal) {
    visitor.send(CTRL_C).wait_for("You have left the game");
    assert!(!visitor.text().contains("seat is kept"));
    visitor.exit();
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn two_members_who_are_never_connected_together_finish_a_game_across_restarts() {
    let home = Home::new();
    let mut server = ServerProcess::start(&home, "");
    let [anns, bobs] = [Laptop::with_key(), Laptop::with_key()];

    let mut ann = anns.visit(&server, "ann");
    let code =
        code_after(ann.choose("Play someone").choose("Open a private table"), "Table code: ");
    ann.send(CTRL_C).exit();
    let mut bob = bobs.visit(&server, "bob");
    bob.choose("Play someone").choose("Enter a code").type_line(&code);
    hang_up(bob.wait_for("ann has 3 days to move"));

    let players = [(&anns, "ann"), (&bobs, "bob")].into_iter().cycle();
    for ((laptop, name), square) in players.zip(["A1", "A2", "B1", "B2", "C1"]) {
        server.stop();
        server = ServerProcess::start(&home, "");
        let mut player = laptop.visit(&server, name);
        player.wait_for("You have 3 days to move").place(&[&square.to_lowercase()]);
        player.wait_for(if square == "C1" { "Your rating" } else { "has 3 days to move" });
        hang_up(&mut player);
    }

    let mut bob = bobs.visit(&server, "bob");
    bob.wait_for("Game over with ann. You lost");
    bob.choose("Play someone").choose("Your games").wait_for("1 game ended");
    bob.send(ENTER).wait_for("Review").send(QUIT).wait_for("Play someone");
    let results = agreed_results(&home);
    assert_eq!((results["ann"].wins, results["bob"].games()), (1, 1));
}
