//! Pictures of positions, in the styles that people and programs draw them in.

use super::{assert_refused, parse};

#[test]
fn ruled_lines_in_a_diagram_are_not_squares() {
    for text in [
        "x.o/---/.x./---/..o",
        "---/x.o/---/.x./---/..o/---",
        "---/x.o/.x./..o/---",
        "x . o\n-----\n. x .\n-----\n. . o",
        "x|.|o\n-+-+-\n.|x|.\n-+-+-\n.|.|o",
        "x-o/===/-x-/===/--o",
        "x - o\n-----\n- x -\n-----\n- - o",
        "classic: x-o/---/-x-/---/--o",
        " X |   | O\n---+---+---\n   | X |\n---+---+---\n   |   | O",
        "+-+-+-+\n|x| |o|\n+-+-+-+\n| |x| |\n+-+-+-+\n| | |o|\n+-+-+-+",
    ] {
        assert_eq!(parse(text).as_deref(), Ok("classic: a1 c1 b2 c3"), "{text}");
    }
}

#[test]
fn dashes_that_cannot_be_ruled_lines_are_empty_squares() {
    for (text, line) in [
        ("x--/---/--o", "classic: a1 c3"),
        ("x../---/..o", "classic: a1 c3"),
        ("---/-x-/---", "classic: b2"),
        ("x---o/-----/--x--/-----/----o", "5x5k5: a1 e1 c3 e5"),
        ("3x5k3: x-o/---/-x-/---/--o", "3x5k3: a1 c1 b3 c5"),
    ] {
        assert_eq!(parse(text).as_deref(), Ok(line), "{text}");
    }
}

#[test]
fn a_diagram_that_can_be_read_two_ways_is_refused() {
    for text in ["x-o/---/-x-/---/--o", "---/---/-x-/---/--o", "x| |o|x/o| |x|o/x| |o|x"] {
        let error = parse(text).unwrap_err();
        assert!(error.contains("write an empty square as a dot"), "{error} for {text}");
    }
}

#[test]
fn a_mark_keeps_its_column_in_every_style() {
    for text in [
        "---------\n|     X |\n| O     |\n|   X   |\n---------",
        "+---+\n|  X|\n|O  |\n| X |\n+---+",
        "___|___|_X_\n_O_|___|___\n___|_X_|___",
        "|___|___|_X_|\n|_O_|___|___|\n|___|_X_|___|",
        "___|___|_X_\n_O_|___|___\n   | X |",
        "[ ][ ][X]\n[O][ ][ ]\n[ ][X][ ]",
        ",,X\nO,,\n,X,",
        "┌─┬─┬─┐\n│ │ │×│\n├─┼─┼─┤\n│○│ │ │\n├─┼─┼─┤\n│ │×│ │\n└─┴─┴─┘",
        "  0 1 2\n0 - - x\n1 o - -\n2 - x -",
        "3 . x . 3\n2 o . . 2\n1 . . x 1\n  a b c",
        "   A  B  C\n1  .  . ▐X▌\n2 [O] .  .\n3 (.) X  .",
        "..x # the corner\no..\n# and then\n.x.\nO to move",
        "..XO...X.",
        "--x o-- -x-",
        "__xo___x_",
    ] {
        assert_eq!(parse(text).as_deref(), Ok("classic: c1 a2 b3"), "{text}");
    }
}

#[test]
fn a_diagram_under_its_moves_has_to_show_them() {
    assert_eq!(parse("classic: c3 b2 a1\nx../.o./..x").as_deref(), Ok("classic: c3 b2 a1"));
    assert_refused("classic: c3 a1 b2\nx../.o./..x", "does not show the moves above it");
}

#[test]
fn what_a_diagram_cannot_account_for_is_refused_with_its_cause() {
    for (text, cause) in [
        ("x?./.o./...", "has \"?\" in \"x?.\""),
        ("x.+./.o./...", "part row and part ruled line"),
        ("xo..x...", "8 squares on one line"),
        ("x   o\n  x\no", "its blanks leave the columns unclear"),
        ("x ox\noxo\n xox\nox o", "its blanks leave the columns unclear"),
        ("_x_ ___ _o_\n___ ___ ___\n___ ___ ___", "row 1 has its signs in groups"),
        ("x-.-o/.-.-./.-.-.", "row 1 has two signs for an empty square"),
        ("x..|...|...\n...|...|...\n...|...|...", "row 1 has \"x..\" where one square belongs"),
        ("x|.|.\n.|o\n.|.|.", "row 2 has 1 bar, and row 1 has 2"),
        ("x../.../...\n\no../.../...", "give one diagram"),
        ("a b c d\nx . .\n. . .\n. . .", "show 4 columns, but its rows do not"),
        ("2 x . .\n3 . . .\n4 . . .", "do not count them in order"),
        ("1. x . .\n2. . . .\n3. . . .", "could be a square"),
        ("x!.../...../...../...../....o", "B1 has a !, but is not forbidden"),
        ("_x_|___|_o_", "one row of a diagram"),
        ("1 | x | 3\n4 | o | 6\n7 | 8 | 9", "has \"3\" in \"1 | x | 3\""),
        ("Round two\na b c\nx . .\n. . .\n. . .", "has \"r\" in \"round two\""),
        ("│ ▀▄ ▄▀ │   │\n│   █   │   │  1. A1\n│ ▄▀ ▀▄ │   │", "the full screen's pictures"),
    ] {
        assert_refused(text, cause);
    }
}
