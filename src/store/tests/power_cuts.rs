//! What is left when the program is killed, or the power is cut, before a save has been synced.

use super::*;
use crate::store::disk::unsynced;
use crate::store::{Format, read_ladder};

const ON_RUNG_7: &str = "tictactoe ladder 1\nboard classic\nrung 7\n";
const ON_RUNG_8: &str = "tictactoe ladder 1\nboard classic\nrung 8\n";

/// Returns a folder in which a climb from rung 7 has been saved, and not yet synced.
fn with_unsynced_climb() -> Scratch {
    let scratch = Scratch::with([("ladder.txt", ON_RUNG_7)]);
    unsynced::write(&scratch.folder().lock().unwrap(), Format::LADDER, ON_RUNG_8).unwrap();
    scratch
}

#[track_caller]
fn assert_next_launch_finds(scratch: &Scratch, rung: u8, text: &str) {
    let mut store = scratch.store();
    assert_eq!(store.ladder().progress_on(Rules::CLASSIC).rung.number(), rung);
    assert_eq!(read_ladder(&scratch.folder()).unwrap(), store.ladder());
    store.tidy();
    drop(store);
    assert_eq!(scratch.text_of("ladder.txt"), text);
    assert!(!scratch.path_of("ladder.txt.unsynced").exists());
}

#[test]
fn a_kill_loses_nothing() {
    assert_next_launch_finds(&with_unsynced_climb(), 8, ON_RUNG_8);
}

#[test]
fn a_power_cut_that_damages_the_unsynced_text_anywhere_costs_only_that_change() {
    let whole = with_unsynced_climb().text_of("ladder.txt.unsynced");
    for length in 0..whole.len() {
        let cut_short = whole[..length].to_owned();
        let zeroed = "\0".repeat(length + 1) + &whole[length + 1..];
        for damaged in [cut_short, zeroed] {
            let files = [("ladder.txt", ON_RUNG_7), ("ladder.txt.unsynced", &damaged)];
            assert_next_launch_finds(&Scratch::with(files), 7, ON_RUNG_7);
        }
    }
}

#[test]
fn a_save_returns_before_its_sync_and_leaves_the_synced_file_alone_until_then() {
    let scratch = Scratch::with([("settings.txt", SETTINGS_1)]);
    let slow_sync = scratch.folder().claim("sync.lock").unwrap();
    let mut store = scratch.store();

    store.save_setting(Setting::Level(Level::Easy.into()));

    assert_eq!(scratch.text_of("settings.txt"), SETTINGS_1);
    assert_eq!(scratch.store().settings().level, Level::Easy.into());
    drop((slow_sync, store));
    assert!(scratch.text_of("settings.txt").contains("level easy"));
}
