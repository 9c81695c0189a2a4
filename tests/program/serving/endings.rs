//! The ways in which a game between two members ends, with OpenSSH's client at both seats.
//!
//! Claiming the win takes a minute, so `src/server/tests` tests that ending on a paused clock.

use serde_json::json;

use super::laptop::Laptop;
use super::reports::{agreed_results, games};
use super::server::ServerProcess;
use crate::home::Home;
use crate::pty::Terminal;
use crate::pty::keys::{PAUSE, QUIT};

/// Two members at a table on a server of their own. Ann is X.
struct Match {
    ann: Terminal,
    bob: Terminal,
    moves: &'static str,
    _laptops: [Laptop; 2],
    _server: ServerProcess,
    home: Home,
}

impl Match {
    /// Starts a server with these flags, and plays these moves on it.
    fn after(moves: &'static str, flags: &str) -> Self {
        let home = Home::new();
        let server = ServerProcess::start(&home, flags);
        let laptops = [Laptop::with_key(), Laptop::with_key()];
        let mut ann = laptops[0].visit(&server, "ann");
        ann.choose("Play someone").choose("Open a table").wait_for("Waiting for an opponent");
        let mut bob = laptops[1].visit(&server, "bob");
        bob.choose("Play someone").choose("Join ann").wait_for("ann's turn (X)");

        let mut last_move = None;
        for (index, square) in moves.split_whitespace().enumerate() {
            let mover = if index % 2 == 0 { &mut ann } else { &mut bob };
            if let Some(last_move) = last_move.replace(format!(" at {}", square.to_uppercase())) {
                mover.wait_for(&last_move);
            }
            mover.wait_for("Your turn").place(&[square]).catch_up();
        }
        Self { ann, bob, moves, _laptops: laptops, _server: server, home }
    }

    /// Checks that the club has kept this game and no other, and has rated it.
    #[track_caller]
    fn assert_kept(&self, result: &str, ending: &str) {
        let [game] = &games(&self.home)[..] else {
            panic!("the club has not just one game: {:?}", games(&self.home));
        };
        assert_eq!(game["result"], result);
        assert_eq!(game["ending"], ending);
        assert_eq!(game["names"], json!({"X": "ann", "O": "bob"}));
        assert_eq!(game["moves"], json!(Vec::from_iter(self.moves.split_whitespace())));
        assert_eq!(agreed_results(&self.home)["ann"].games(), 1);
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_line_wins_and_moves_both_ratings() {
    let mut game = Match::after("a1 a2 b1 b2 c1", "");
    game.ann.wait_for("You win!").wait_for("Your rating: 1662? (+162)");
    game.bob.wait_for("ann wins!").wait_for("Your rating: 1338? (-162)");
    game.assert_kept("X", "line");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_full_board_is_a_draw() {
    let mut game = Match::after("b2 a1 c1 a3 a2 c2 b1 b3 c3", "");
    game.ann.wait_for("It's a draw!");
    game.bob.wait_for("It's a draw!");
    game.assert_kept("draw", "full");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_player_resigns() {
    let mut game = Match::after("a1 b2", "");
    game.ann.wait_for("O at B2").send(PAUSE).choose("Resign").wait_for("bob wins! You resigned");
    game.bob.wait_for("You win! ann resigned");
    game.assert_kept("O", "resignation");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_player_who_leaves_a_game_with_a_clock_resigns() {
    let mut game = Match::after("a1 b2", "--clock 30+5");
    game.bob.send(QUIT).wait_for("That resigns it").choose_after_game("Leave", "Play someone");
    game.ann.wait_for("You win! bob resigned");
    game.assert_kept("X", "resignation");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_flag_falls_with_no_key_pressed() {
    let mut game = Match::after("a1 b2", "--clock 0.05+0");
    game.ann.wait_for("bob wins! You ran out of time");
    game.bob.wait_for("You win! ann ran out of time");
    game.assert_kept("O", "time");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_draw_is_agreed() {
    let mut game = Match::after("a1 b2", "");
    game.bob.send(PAUSE).choose("Offer a draw");
    game.ann.wait_for("bob offers a draw").send(PAUSE).choose("Accept the draw");
    game.ann.wait_for("It's a draw! Both agreed");
    game.bob.wait_for("It's a draw! Both agreed");
    game.assert_kept("draw", "agreed");
}
