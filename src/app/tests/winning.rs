//! The animation after a win.

use std::time::Duration;

use crate::app::{Action, Event, Key};
use crate::testing::{Driver, FLAWLESS_DRAW, X_WINS};
use crate::text::words::{joined, lower};

fn lit(driver: &Driver) -> String {
    lower(joined(driver.app.model.table.lit_squares(driver.app.model.now), " "))
}

/// Lets each of the app's deadlines come, and returns what was lit after each.
fn frames(driver: &mut Driver) -> Vec<String> {
    let mut frames = vec![lit(driver)];
    while let Some(deadline) = driver.app.deadline() {
        driver.now = deadline;
        frames.push(lit(driver.send(Event::Tick)));
    }
    frames
}

#[test]
fn the_line_lights_up_square_by_square() {
    let mut driver = Driver::two_players("classic");
    assert_eq!(frames(driver.play(X_WINS)), ["", "a1", "a1 b1", "a1 b1 c1"]);
}

#[test]
fn a_line_of_any_length_is_lit_in_under_a_second() {
    for length in 3..=20 {
        let mut driver = Driver::two_players(&format!("3x20k{length}"));
        for row in 1..length {
            driver.play(&format!("a{row} c{row}"));
        }
        let won_at = driver.play(&format!("a{length}")).now;
        assert_eq!(frames(&mut driver).len(), length + 1);
        assert!(driver.now - won_at < Duration::from_secs(1), "{length}");
    }
}

#[test]
fn in_ultimate_the_small_boards_light_up_one_by_one() {
    let mut driver = Driver::two_players("ultimate");
    driver.play("b1 d1 c1 g1 a1 e5 d4");
    while !driver.app.model.table.series.record.is_over() {
        let first_free = driver.app.model.table.series.game().legal_moves().next().unwrap();
        driver.play(&first_free.to_string());
    }
    let counts = frames(&mut driver).into_iter().map(|frame| frame.split_whitespace().count());
    assert_eq!(counts.collect::<Vec<_>>(), [0, 9, 18, 27]);
}

#[test]
fn any_key_skips_the_animation_even_one_that_does_nothing_else() {
    for key in [Key::Char('x'), Key::Enter, Key::Down] {
        let mut driver = Driver::two_players("classic");
        driver.play(X_WINS).send(Event::Key(key));
        assert_eq!(frames(&mut driver), ["a1 b1 c1"], "{key}");
    }
}

#[test]
fn a_draw_and_a_game_in_play_have_nothing_to_wait_for() {
    assert_eq!(frames(Driver::two_players("classic").play(FLAWLESS_DRAW)), [""]);
    assert_eq!(frames(Driver::two_players("classic").play(X_WINS).act(Action::Undo)), [""]);
}
