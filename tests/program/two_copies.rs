//! One game that is open in two running copies, as when SSH hangs and the player logs in again.

use std::fs::{self, File};

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::Terminal;
use crate::pty::keys::{CTRL_C, ENTER, PAUSE};
use crate::{assert_lacks, ladder};

/// Stops a copy with SIGSTOP, at a moment when it does not hold the lock for syncing. If it did,
/// the test would spend seconds on the other copies' waits for that lock.
fn freeze(copy: &mut Terminal, home: &Home) {
    let sync_lock = File::create(home.state_folder().join("sync.lock")).unwrap();
    sync_lock.lock().unwrap();
    copy.signal(Signal::STOP);
}

/// Returns a copy that has played two moves, and has then been stopped.
fn frozen_after_two_moves(home: &Home, flags: &str) -> Terminal {
    let mut stale = home.play(&format!("--two-player {flags}"));
    stale.place(&["a1", "b2"]).wait_for("O at B2");
    freeze(&mut stale, home);
    stale
}

#[test]
fn a_stale_copy_that_is_closed_or_played_on_leaves_the_later_moves_alone() {
    for keys in [CTRL_C, ENTER] {
        let home = Home::new();
        let mut stale = frozen_after_two_moves(&home, "--clock 10+0");
        let mut fresh = home.play("");
        fresh.choose("Continue").place(&["c3", "a3", "c1", "c2"]).wait_for("O at C2");
        fresh.send(CTRL_C).exit();

        stale.send(keys).signal(Signal::CONT);
        if keys == ENTER {
            stale.wait_for("O at C2").send(CTRL_C);
        }
        stale.exit();

        home.play("").wait_for("6 marks so far");
    }
}

#[test]
fn a_copy_that_was_stopped_as_it_synced_cannot_overwrite_later_moves() {
    let home = Home::new();
    let game_file = home.state_folder().join("game.txt");
    home.play("--two-player").place(&["a1"]).wait_for("X at A1").send(CTRL_C).exit();
    let older_text = fs::read(&game_file).unwrap();

    // The test plays the stopped copy, which has the lock and is about to write what it has read.
    let sync_lock = File::create(home.state_folder().join("sync.lock")).unwrap();
    sync_lock.lock().unwrap();
    let mut fresh = home.play("");
    fresh.choose("Continue").place(&["b2", "c3"]).wait_for("X at C3").send(CTRL_C).exit();
    fs::write(&game_file, older_text).unwrap();
    drop(sync_lock);

    home.play("").wait_for("3 marks so far");
}

#[test]
fn an_open_copy_goes_to_its_menu_and_says_why() {
    let home = Home::new();
    let mut older = home.play("--two-player");
    older.place(&["a1", "b2"]).wait_for("O at B2");

    home.play("").choose("Continue").wait_for("O at B2");

    older.wait_for("has gone on in another window").wait_for("> Continue");
}

#[test]
fn a_ladder_game_that_was_won_elsewhere_is_neither_revived_nor_counted_again() {
    let home = Home::new();
    let mut stale = home.play(&format!("--cpu ladder {}", ladder::BOARD));
    let first_moves = ladder::play_best_move(&mut stale, "").unwrap();
    stale.send(PAUSE).select("Restart");
    freeze(&mut stale, &home);
    let mut fresh = home.play("");
    ladder::win_after(fresh.choose("Continue"), first_moves);
    fresh.send(CTRL_C).exit();

    stale.send(ENTER).send(CTRL_C).signal(Signal::CONT).exit();

    let stats = home.run("stats --json").json();
    assert_eq!(stats["games"], 1);
    assert_eq!(stats["ladder"][0]["rung"], 2);
    assert_lacks(&home.play("").text(), "Continue");
}

#[test]
fn a_game_that_another_copy_has_replaced_can_still_be_finished_and_counts() {
    let home = Home::new();
    let mut older = frozen_after_two_moves(&home, "");
    home.play("--two-player").place(&["c3"]).wait_for("X at C3");

    older.signal(Signal::CONT).catch_up().place(&["b1", "a2", "c1"]).wait_for("wins!");

    assert_eq!(home.run("stats --json").json()["games"], 1);
    home.play("").choose("Continue").wait_for("X at C3");
}
