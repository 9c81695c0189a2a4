//! Files that are damaged, too new or impossible to write. The game reports each fault once, in a
//! notice on the screen, and plays on.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::examples::X_WINS;
use crate::home::Home;
use crate::pty::Terminal;
use crate::pty::keys::{CTRL_C, ENTER, QUIT};
use crate::{assert_lacks, launch, launch_script};

/// Plays `moves` to the end of the game, and quits. Checks that no further notice shows, either on
/// the result or after leaving.
#[track_caller]
fn finish_with_no_notice(terminal: &mut Terminal, moves: &[&str]) {
    terminal.place(moves).wait_for("wins!").catch_up();
    assert_lacks(&terminal.text(), "Cannot");

    terminal.send(QUIT).wait_for("Start: you vs CPU");
    assert!(terminal.send(QUIT).exit().success());
    assert_eq!(terminal.text().trim(), "");
    terminal.assert_restored();
}

/// Plays a whole game, which has to open with `notice` and show no other.
#[track_caller]
fn assert_told_at_the_start(mut terminal: Terminal, notice: &str) {
    terminal.wait_for(notice);
    finish_with_no_notice(&mut terminal, X_WINS);
}

/// Plays a whole game, which has to show `notice` after the first move and show no other.
#[track_caller]
fn assert_told_at_the_first_save(mut terminal: Terminal, notice: &str) {
    let (first_move, later_moves) = X_WINS.split_at(1);
    terminal.place(first_move).wait_for(notice);
    finish_with_no_notice(&mut terminal, later_moves);
}

#[test]
fn a_notice_uses_up_no_key_and_is_not_told_again() {
    let home = Home::new();
    home.write_state("game.txt", "tictactoe game 99\n");
    let mut terminal = home.play("");
    terminal.wait_for("game.txt is from a newer version");

    terminal.send(ENTER).wait_for("Your turn").catch_up();
    assert_lacks(&terminal.text(), "newer");
    assert_lacks(&home.play("").text(), "newer");
}

#[test]
fn a_notice_that_had_no_turn_on_the_screen_is_printed_on_leaving() {
    let home = Home::new();
    home.write_state("settings.txt", "?");
    home.write_state("game.txt", "?");
    let mut terminal = home.play("");
    terminal.wait_for("settings.txt is damaged");
    assert!(terminal.send(QUIT).exit().success());

    let printed = terminal.text();
    let expected = "tictactoe: game.txt is damaged: kept as game.txt.kept-1";
    assert!(printed.trim().starts_with(expected), "{printed}");
}

#[test]
fn stats_refuses_a_record_from_a_newer_version() {
    let home = Home::new();
    home.write_state("record.txt", "tictactoe record 99\n");
    home.run("stats").assert_failed(1, "is from a newer version");
}

#[test]
fn a_home_that_cannot_be_written_is_told_once() {
    let terminal = launch("--two-player").home(Path::new("/dev/null")).spawn_game();
    assert_told_at_the_first_save(terminal, "Cannot save");
}

/// A home with a named pipe in the state folder. Opening such a pipe can block for ever.
fn home_with_fifo(name: &str) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.state_folder()).unwrap();
    let status = Command::new("mkfifo").arg(home.state_folder().join(name)).status().unwrap();
    assert!(status.success());
    home
}

#[test]
fn a_fifo_in_place_of_a_stored_file_is_told_once() {
    for name in ["settings.txt", "game.txt", "record.txt"] {
        let home = home_with_fifo(name);
        assert_told_at_the_start(home.play("--two-player"), "is not a");
    }
}

#[test]
fn a_fifo_in_place_of_the_lock_is_told_once() {
    let home = home_with_fifo("lock");
    assert_told_at_the_first_save(home.play("--two-player"), "is not a");
}

#[test]
fn a_limit_on_file_size_is_told_once_and_leaves_the_saved_game_whole() {
    let home = Home::new();
    home.play("--two-player").place(&["c3"]).wait_for("X at C3");

    let limited = launch_script(r#"ulimit -f 0; exec "$GAME" --two-player"#).home(home.path());
    assert_told_at_the_first_save(limited.spawn_game(), "Cannot save");

    home.play("").choose("Continue").wait_for("X at C3");
}

/// Only Linux lets one process set the limits of another.
#[cfg(target_os = "linux")]
#[test]
fn a_game_that_ends_on_a_full_disk_is_recorded_and_climbs_once_there_is_room() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    // The record has no room at all, and then room for a part of the game's line.
    for bytes in [0, 40] {
        let home = Home::new();
        let mut terminal = home.play(crate::ladder::BOARD);
        let process = Pid::from_raw(terminal.id() as i32);
        let usual_limit = getrlimit(Resource::Fsize);
        prlimit(process, Resource::Fsize, Rlimit { current: Some(bytes), ..usual_limit }).unwrap();
        terminal.set("CPU level", "Ladder").choose("Start: you vs CPU");
        crate::ladder::win(&mut terminal);
        assert_eq!(home.run("stats --json").json()["games"], 0);

        prlimit(process, Resource::Fsize, usual_limit).unwrap();
        terminal.send(CTRL_C).exit();

        let stats = home.run("stats --json").json();
        assert_eq!(stats["games"], 1);
        assert_eq!(stats["ladder"][0]["rung"], 2);
        assert_lacks(&home.play("").text(), "Continue");
    }
}

#[test]
fn a_huge_record_with_no_newline_is_told_once_and_still_takes_a_game() {
    const TWO_GIB: u64 = 2 * 1024 * 1024 * 1024;
    for (start, notice) in
        [("", "record.txt is damaged"), ("tictactoe record 1\n", "is over 4096 bytes")]
    {
        let home = Home::new();
        let path = home.write_state("record.txt", start);
        // The file is sparse, so its zeros take no room on the disk.
        File::options().write(true).open(path).unwrap().set_len(TWO_GIB).unwrap();

        assert_told_at_the_start(home.play("--two-player"), notice);
        let stats: serde_json::Value = serde_json::from_str(&home.run("stats --json").out).unwrap();
        assert_eq!(stats["games"], 1);
    }
}
