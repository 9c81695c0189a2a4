//! Proves every lesson against the engine, over every legal move at every step.

use tictactoe::{Game, Rules, Square};

use super::referee::{Referee, Trial};
use super::{SAMPLE, steps_of};
use crate::coach::Standing;
use crate::coach::lessons::step::Step;
use crate::coach::lessons::{Course, Lesson, parse};
use crate::text::words::joined;

/// Returns what is untrue in a lesson, each fault with its line.
fn faults_in(lesson: &Lesson) -> Vec<String> {
    let mut referee = Referee::default();
    let mut faults = Vec::new();
    for (step, game) in steps_of(lesson) {
        if let Err(cause) = prove_goal(lesson, step, &game, &mut referee) {
            faults.push(step.goal.error(cause).to_string());
        }
        for (check, moves) in &step.checks {
            let cause = match moves_that_meet(check.value, moves, lesson, &game, &mut referee) {
                Ok(true_of) if true_of == *moves => continue,
                Ok(true_of) => {
                    let untrue_of = moves.iter().filter(|square| !true_of.contains(square));
                    format!("this is not true of {}", joined(untrue_of, " "))
                }
                Err(cause) => cause,
            };
            faults.push(check.error(cause).to_string());
        }
    }
    faults
}

/// Checks that the judge accepts every move that meets the goal, and no other.
fn prove_goal(
    lesson: &Lesson,
    step: &Step,
    game: &Game,
    referee: &mut Referee,
) -> Result<(), String> {
    let legal: Vec<Square> = game.legal_moves().collect();
    let right = moves_that_meet(step.goal.value, &legal, lesson, game, referee)?;
    let is_accepted = |&square: &Square| {
        !matches!(lesson.judge(&game.after(square).unwrap()).standing, Standing::Wrong(_))
    };
    let accepted: Vec<Square> = legal.into_iter().filter(is_accepted).collect();
    if accepted != right {
        let [right, accepted] = [right, accepted].map(|squares| joined(squares, " "));
        return Err(format!("the goal is met by [{right}], but the lesson accepts [{accepted}]"));
    }
    assert!(right.contains(&lesson.answer(game)));
    Ok(())
}

fn moves_that_meet(
    claims: &str,
    moves: &[Square],
    lesson: &Lesson,
    game: &Game,
    referee: &mut Referee,
) -> Result<Vec<Square>, String> {
    let mut found = Vec::new();
    for &played in moves {
        let reply = lesson.judge(&game.after(played).unwrap()).reply;
        if referee.all_hold(claims, Trial { game, played, reply })? {
            found.push(played);
        }
    }
    Ok(found)
}

#[track_caller]
fn assert_is_proven(rules: Rules) {
    let faults: Vec<String> = Course::for_board(rules).lessons.iter().flat_map(faults_in).collect();
    assert!(faults.is_empty(), "assets/lessons/{rules}.txt:\n{}", faults.join("\n"));
}

#[test]
fn the_lessons_of_classic_are_true() {
    assert_is_proven(Rules::CLASSIC);
}

#[test]
fn the_lessons_of_ultimate_are_true() {
    assert_is_proven(Rules::ULTIMATE);
}

#[test]
fn the_lessons_of_gomoku_are_true() {
    assert_is_proven(Rules::GOMOKU);
}

#[test]
fn the_lessons_of_renju_are_true() {
    assert_is_proven(Rules::RENJU);
}

#[test]
fn an_untrue_lesson_fails_with_its_line_and_cause() {
    let faults_of =
        |text: String| faults_in(&parse::lessons(text.leak(), Rules::CLASSIC).unwrap()[0]);
    assert_eq!(faults_of(SAMPLE.into()), [""; 0]);
    for (old, new, fault) in [
        (
            "right B3",
            "right B3 C1",
            "line 7: the goal is met by [B3], but the lesson accepts [C1 B3]",
        ),
        (
            "survives 1",
            "not forks",
            "line 7: the goal is met by [C1 A2 C2 A3 B3], but the lesson accepts [B3]",
        ),
        ("survives 1", "looks good", "line 7: `looks good` is not a claim"),
        ("reply B3", "reply A2 B3", "line 12: this is not true of C1 C2 A3"),
    ] {
        assert_eq!(faults_of(SAMPLE.replace(old, new)), [fault]);
    }
}
