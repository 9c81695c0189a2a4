use proptest::prelude::*;
use tictactoe::{Level, Rules, Square};

use crate::seeded;

#[test]
fn squares_are_read_in_every_spelling() {
    for text in ["b2", "B2", "B 2", "b,2", "b, 2", "2b", "2 B", " b2\r", "b02"] {
        assert_eq!(text.parse().ok(), Square::new(1, 1), "{text:?}");
    }
    assert_eq!("s19".parse().ok(), Square::new(18, 18));
}

#[test]
fn other_text_is_no_square() {
    for text in ["", "b", "2", "b0", "b100", "b+2", "b-2", "bb2", "b2b", "b 1 2", "é2", "2é", "b²"]
    {
        assert!(text.parse::<Square>().is_err(), "{text:?}");
    }
}

#[test]
fn boards_have_one_name_each() {
    for (text, name) in [
        ("Classic", "classic"),
        ("3x3k3", "classic"),
        ("misere", "misere"),
        ("4x4k4", "4x4"),
        ("ultimate", "ultimate"),
        ("9x9k3", "9x9k3"),
        ("15X15K5", "gomoku"),
        ("3x19k19", "3x19k19"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap().to_string(), name);
    }
}

#[test]
fn other_boards_are_refused_with_the_limits() {
    for text in ["", "5x5", "2x3k3", "21x3k3", "4x4k2", "4x5k6", "300x3k3", "+3x3k3", "chess"] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains("3 to 20 a side and K from 3 to the longer side"), "{text:?}");
    }
}

#[test]
fn levels_read_their_own_names() {
    for level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse().as_ref(), Ok(level));
    }
    assert!("impossible".parse::<Level>().is_err());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_read_is_written_back_to_the_same_square(text in "[a-cZ0-9 ,+é]{0,4}") {
        if let Ok(square) = text.parse::<Square>() {
            prop_assert_eq!(square.to_string().parse(), Ok(square));
        }
    }
}
