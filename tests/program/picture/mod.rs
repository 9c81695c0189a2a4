//! Checks that the README's picture, `assets/screens.svg`, shows what the program really draws.
//!
//! After changing a screen, rewrite the picture with:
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
use crate::pty::keys::{RIGHT, TIP, VALUES};
use crate::{AMPLE_TIME, launch, menu};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/screens.svg");

#[test]
fn the_readme_shows_what_the_program_draws() {
    let scenes = [menu(), coach(), ultimate(), review()];
    let drawn = svg::picture(&scenes.map(whole_screen));
    if env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(PICTURE, &drawn).unwrap();
    }

    let committed = fs::read_to_string(PICTURE).unwrap();
    assert!(drawn == committed, "{PICTURE} is out of date; set UPDATE_PICTURE=1 to rewrite it");
}

fn whole_screen(mut terminal: Terminal) -> Screen {
    terminal.catch_up().screen().clone()
}

fn coach() -> Terminal {
    let mut terminal = launch(&format!("--two-player {AMPLE_TIME}")).spawn_game();
    terminal.place(&["a1", "b2", "c3", "c1"]);
    terminal.send(VALUES).send(TIP).wait_for("Tip: ");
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
    terminal.wait_for("X could not save the game");
    terminal
}
