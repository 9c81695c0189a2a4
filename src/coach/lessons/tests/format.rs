//! The format of a file of lessons, and its errors.

use tictactoe::Rules;

use super::SAMPLE;
use crate::coach::lessons::parse;
use crate::coach::testing::square;
use crate::coach::{Feedback, Standing};
use crate::text::words::Wording;

#[test]
fn a_lesson_answers_each_move_as_its_file_says() {
    let lesson = &parse::lessons(SAMPLE, Rules::CLASSIC).unwrap()[0];
    let judge = |name| lesson.judge(&lesson.game.after(square(name)).unwrap());
    assert_eq!(judge("b3"), Feedback { reply: None, standing: Standing::Solved });

    let standing = Standing::Wrong(Wording::new("O wins at B3", "O wins"));
    assert_eq!(judge("a2"), Feedback { reply: Some(square("b3")), standing });
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    for (old, new, error) in [
        ("lesson block", "lesson a block", "line 1: a lesson's id is one word"),
        ("title Block", "titel Block", "line 2: expected `title`, not `titel`"),
        ("title Block", "title", "line 2: `title` takes a value"),
        ("title Block", "title A\n  block", "line 2: `title` takes a value"),
        ("missed-block", "haste", "line 3: `haste` is not a kind of mistake"),
        ("C3 B1", "C3 B2", "line 4: "),
        ("C3 B1", "C3 B1 A2 B3", "line 4: the game is already over"),
        (" | Look", "", "line 6: expected the words, then `|`"),
        ("right B3", "right here", "line 8: `here` is not a square"),
        ("right B3", "right B2", "line 8: B2 is"),
        ("right B3", "right B3 A2\nreply C1", "line 8: a task that leads to another has only one"),
        ("right B3", "right B3\nreply A3", "line 14: expected `task`, not `moral`"),
        ("wrong others", "wrong A2", "line 8: C1 is neither right nor wrong"),
        ("wrong others", "wrong A2 A2", "line 9: A2 is listed twice"),
        ("right B3", "right C1 A2 C2 A3 B3", "line 9: there are no other moves"),
        ("reply B3", "reply A2", "line 10: no such reply is legal after A2"),
        ("{reply}", "{board}", "line 11: there is nothing to put in place"),
        ("moral Block threats.\n", "", "line 12: expected `moral`, but the file ends"),
        ("threats.\n", "threats.\nlesson block", "line 14: an earlier lesson has the id `block`"),
    ] {
        let text = SAMPLE.replace(old, new).leak();
        let found = parse::lessons(text, Rules::CLASSIC).unwrap_err().to_string();
        assert!(found.starts_with(error), "{new}: {found}");
    }
}

#[test]
fn the_example_in_the_manual_is_one_of_the_lessons() {
    let manual = include_str!("../../../../docs/writing-lessons.md");
    let example = manual.split("```").nth(1).unwrap().trim_start_matches("text");
    assert!(include_str!("../../../../assets/lessons/classic.txt").contains(example));
}
