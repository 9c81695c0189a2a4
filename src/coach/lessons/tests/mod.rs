//! The courses as a whole, and their words.

mod format;
mod proofs;
mod referee;

use tictactoe::{Game, Rules, Square};

use super::step::Step;
use super::{Course, Lesson};
use crate::coach::{MistakeKind, Standing};

const BOARDS: [Rules; 4] = [Rules::CLASSIC, Rules::ULTIMATE, Rules::GOMOKU, Rules::RENJU];

/// A true lesson of classic, for tests to spoil.
const SAMPLE: &str = "\
lesson block
title Block
mends missed-block
position A1 B2 C3 B1
task Stop O.
hint Look at the columns | Look
goal survives 1
right B3
wrong others
reply B3
why O wins at {reply} | O wins
check reply wins in 1
moral Block threats.
";

/// Plays a lesson through as the screen does, and returns each step with its position.
fn steps_of(lesson: &Lesson) -> Vec<(&Step, Game)> {
    let mut game = lesson.game.clone();
    let mut steps = Vec::new();
    for step in &lesson.steps {
        assert_eq!(lesson.task(&game), step.task);
        steps.push((step, game.clone()));
        game.play(lesson.answer(&game)).unwrap();

        let feedback = lesson.judge(&game);
        if steps.len() == lesson.steps.len() {
            assert_eq!(feedback.standing, Standing::Solved);
        } else {
            assert_eq!(feedback.standing, Standing::GoesOn);
            game.play(feedback.reply.unwrap()).unwrap();
        }
    }
    steps
}

#[test]
fn each_board_takes_the_course_that_is_most_like_it() {
    for (course, boards) in [
        (Rules::CLASSIC, "classic misere 4x4 7x6k4"),
        (Rules::ULTIMATE, "ultimate ultimate-most"),
        (Rules::GOMOKU, "gomoku standard caro caro-free 9x9k5 19x19k6"),
        (Rules::RENJU, "renju renju19"),
    ] {
        for board in boards.split(' ') {
            assert_eq!(Course::for_board(board.parse().unwrap()).rules, course, "{board}");
        }
    }
}

#[test]
fn a_course_has_five_to_eight_lessons_of_a_move_or_two() {
    for course in BOARDS.map(Course::for_board) {
        assert!((5..=8).contains(&course.lessons.len()), "{}", course.rules);
        for lesson in &course.lessons {
            assert!(lesson.steps.len() <= 2, "{}", lesson.id);
        }
    }
}

#[test]
fn every_mistake_that_a_board_allows_has_its_lesson() {
    use MistakeKind::{
        AllowedFork, CaughtByFoul, GaveBoardAway, GaveFreeChoice, MissedBlock, MissedFork,
        MissedWin,
    };
    for rules in BOARDS {
        let course = Course::for_board(rules);
        let has_lesson = |kind| course.lesson_for(kind).is_some();
        for kind in [MissedWin, MissedBlock, MissedFork, AllowedFork] {
            assert!(has_lesson(kind), "{rules}: {kind:?}");
        }
        assert_eq!(has_lesson(GaveBoardAway), rules == Rules::ULTIMATE);
        assert_eq!(has_lesson(GaveFreeChoice), rules == Rules::ULTIMATE);
        assert_eq!(has_lesson(CaughtByFoul), rules == Rules::RENJU);
    }
    let renju = Course::for_board(Rules::RENJU);
    assert_eq!(renju.lessons[renju.lesson_for(CaughtByFoul).unwrap()].id, "avoid-the-trap");
}

#[track_caller]
fn assert_fits(text: &str, columns: usize) {
    assert!(text.is_ascii(), "not ASCII: {text}");
    assert!((1..=columns).contains(&text.len()), "over {columns} characters: {text}");
}

#[track_caller]
fn assert_is_one_sentence(text: &str) {
    assert_eq!(text.find('.'), Some(text.len() - 1), "not one sentence: {text}");
}

fn names_a_square(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<Square>().is_ok())
}

#[test]
fn the_words_fit_the_screen_and_hints_name_no_square() {
    for lesson in BOARDS.into_iter().flat_map(|rules| &Course::for_board(rules).lessons) {
        assert_fits(lesson.title, 20);
        assert_fits(lesson.moral, 110);
        assert_is_one_sentence(lesson.moral);
        for (step, game) in steps_of(lesson) {
            assert_fits(step.task, 130);
            assert_is_one_sentence(step.task);

            let hint = lesson.hint(&game).idea;
            assert!(!names_a_square(&hint.long) && !names_a_square(&hint.short), "{hint:?}");
            let whys = step.feedback.values().filter_map(|feedback| match &feedback.standing {
                Standing::Wrong(why) => Some(why),
                Standing::GoesOn | Standing::Solved => None,
            });
            for words in whys.chain([&hint]) {
                assert_fits(&words.long, 110);
                assert_fits(&words.short, 20);
                assert!(!words.long.ends_with('.'), "the screen adds the full stop: {words:?}");
            }
        }
    }
}
