//! Checks that the README's pictures in `assets/` show what the program really draws.
//!
//! After changing a screen, rewrite the pictures with:
//!
//! ```text
//! UPDATE_PICTURE=1 cargo test --test program picture
//! ```
//!
//! Every scene has to be the same on any machine. The coach therefore appears only on boards that
//! it solves, because its estimates depend on how far it gets in the time.

mod svg;

use std::{env, fs};

use vt100::Screen;

use crate::pty::Terminal;
use crate::pty::keys::{RIGHT, TIP, UP};
use crate::{AMPLE_TIME, launch, menu};

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

#[test]
fn the_readme_opens_with_a_game_as_the_program_draws_it() {
    assert_picture_shows("game.svg", [classic()]);
}

#[test]
fn the_readme_shows_other_screens_as_the_program_draws_them() {
    assert_picture_shows("screens.svg", [menu(), ultimate(), gomoku(), review()]);
}

fn assert_picture_shows<const COUNT: usize>(name: &str, scenes: [Terminal; COUNT]) {
    let path = format!("{ASSETS}/{name}");
    let drawn = svg::picture(&scenes.map(whole_screen));
    if env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(&path, &drawn).unwrap();
    }

    let committed = fs::read_to_string(&path).unwrap();
    assert!(drawn == committed, "{path} is out of date; set UPDATE_PICTURE=1 to rewrite it");
}

fn whole_screen(mut terminal: Terminal) -> Screen {
    terminal.catch_up().screen().clone()
}

fn classic() -> Terminal {
    let mut terminal = launch("--two-player").spawn_game();
    terminal.place(&["a1", "b2", "c3", "b3"]);
    terminal.send(UP).send(UP).wait_for("B1: empty");
    terminal
}

fn gomoku() -> Terminal {
    let mut terminal = launch("--two-player --board gomoku").spawn_game();
    terminal.place(&["h8", "h9", "j10", "i9", "g9", "i7", "i8", "j8", "h10", "k7"]);
    terminal.send(RIGHT).send(UP).wait_for("L6: empty");
    terminal
}

fn ultimate() -> Terminal {
    let mut terminal = launch("--two-player --board ultimate").spawn_game();
    terminal.place(&["b1", "d1", "c1", "g1", "a1", "e4", "e2", "d5", "b5", "e5"]);
    terminal.send(RIGHT).wait_for("F5: empty");
    terminal
}

fn review() -> Terminal {
    let moves = "b2 c2 b3 c3 b1 b4 a1 c1 d4 c4";
    let mut terminal = launch(&format!("review --board 4x4 {AMPLE_TIME} {moves}")).spawn_game();
    terminal.wait_for("X's losing move was").send(TIP).wait_for("proven");
    terminal
}
