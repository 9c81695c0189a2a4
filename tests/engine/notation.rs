//! The text forms of squares, boards and levels.

use tictactoe::{Level, Rules, Square};

#[test]
fn squares_are_read_in_every_spelling() {
    for text in ["b2", "B2", "B 2", "b,2", "b, 2", "2b", "2 B", " b2\r", "b02"] {
        assert_eq!(text.parse().ok(), Square::new(1, 1), "{text:?}");
    }
    assert_eq!("t20".parse().ok(), Square::new(19, 19));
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
        ("3x20k20", "3x20k20"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap().to_string(), name);
    }
}

#[test]
fn other_boards_are_refused_with_the_limits() {
    for text in [
        "",
        "5x",
        "renju4",
        "caro21",
        "ultimate9",
        "2x3k3",
        "21x3k3",
        "4x4k2",
        "4x5k6",
        "300x3k3",
        "+3x3k3",
        "chess",
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains("3 to 20 a side and K from 3 to the longer side"), "{text:?}");
    }
}

#[test]
fn levels_read_their_own_names() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    assert!("impossible".parse::<Level>().is_err());
}

#[test]
fn every_square_reads_back_from_its_own_name() {
    for row in 0..99 {
        for column in 0..26 {
            let square = Square::new(column, row).unwrap();
            assert_eq!(square.to_string().parse(), Ok(square));
        }
    }
}
