//! `tictactoe examine`.

use std::collections::HashSet;

use serde_json::{Value, json};
use tictactoe::{Game, Mark, Outcome, Rules};

use super::BotFolder;
use crate::{assert_contains, assert_lacks, piped};

/// What a naive search of the game tree finds out about a bot that plays the first legal move.
#[derive(Default)]
struct Walk {
    games: u64,
    lengths_of_losses: Vec<usize>,
    missed_wins: HashSet<Vec<Option<Mark>>>,
}

impl Walk {
    fn visit(&mut self, game: &Game, bot: Mark) {
        let Some(mover) = game.to_move() else {
            self.games += 1;
            if game.outcome() == Some(Outcome::Win(bot.opponent())) {
                self.lengths_of_losses.push(game.moves().len());
            }
            return;
        };
        let moves_to_try = if mover == bot { 1 } else { usize::MAX };
        for square in game.legal_moves().take(moves_to_try) {
            let next = game.after(square).unwrap();
            if mover == bot && can_force_a_win(game, bot) && !can_force_a_win(&next, bot) {
                self.missed_wins
                    .insert(game.rules().squares().map(|at| game.mark_at(at)).collect());
            }
            self.visit(&next, bot);
        }
    }
}

fn can_force_a_win(game: &Game, mark: Mark) -> bool {
    let wins_after = |square| can_force_a_win(&game.after(square).unwrap(), mark);
    match game.to_move() {
        None => game.outcome() == Some(Outcome::Win(mark)),
        Some(mover) if mover == mark => game.legal_moves().any(wins_after),
        Some(_) => game.legal_moves().all(wins_after),
    }
}

#[test]
fn the_verdict_agrees_with_a_plain_walk_of_the_game_tree() {
    for rules in [Rules::CLASSIC, Rules::MISERE] {
        let mut walk = Walk::default();
        walk.visit(&Game::new(rules), Mark::X);
        walk.visit(&Game::new(rules), Mark::O);

        let folder = BotFolder::new();
        let bot = folder.first_move_bot();
        let result = folder.run(&format!("examine --board {rules} --json"), &[&bot]);
        assert_eq!((result.status, &result.err[..]), (Some(1), ""));
        let verdict: Value = serde_json::from_str(&result.out).unwrap();
        assert_eq!(verdict["can_lose"], true);
        assert_eq!(verdict["missed_wins"], walk.missed_wins.len());
        let example = verdict["example"].as_array().unwrap();
        assert_eq!(Some(&example.len()), walk.lengths_of_losses.iter().min());

        let report = folder.run(&format!("examine --board {rules}"), &[&bot]).out;
        let losses = walk.lengths_of_losses.len();
        assert_contains(&report, &format!("did in {losses} of {} games", walk.games));
        assert_lacks(&report, "sample");
    }
}

#[test]
fn hard_cannot_lose_and_lets_no_win_go() {
    let verdict = piped("examine hard --seed 1 --json", "").json();
    assert_eq!(
        verdict,
        json!({"can_lose": false, "missed_wins": 0, "example": null, "forfeit": null})
    );
    assert_contains(&piped("examine hard --seed 1", "").success(), "It cannot lose");
}

#[test]
fn a_player_who_varies_gets_only_a_sample() {
    let report = piped("examine hard", "").success();
    assert_contains(&report, "this verdict is a sample");
    assert_lacks(&report, "cannot lose");
    assert_contains(&piped("examine hard --json", "").err, "this verdict is a sample");
}

#[test]
fn a_forfeit_is_a_loss_and_ends_the_examination() {
    let folder = BotFolder::new();
    let result = folder.run("examine", &[&folder.bot_that("echo 0 0")]);
    assert_contains(&result.out, "stopped at a forfeit");
    assert_contains(&result.out, "A1 is taken");
    assert_eq!(result.status, Some(1));
}

#[test]
fn a_script_can_tell_forfeits_apart_and_ranks_each_below_a_working_bot() {
    let folder = BotFolder::new();
    let examine = |flags: &str, bot: &str| {
        let result = folder.run(&format!("examine --json {flags}"), &[bot]);
        assert_eq!(result.status, Some(1));
        serde_json::from_str::<Value>(&result.out).unwrap()
    };
    let working = examine("", &folder.first_move_bot());
    assert_eq!(working["forfeit"], Value::Null);

    let moves_once = r#"[ -n "$moved" ] || echo $first; moved=yes"#;
    for (verdict, cause, words) in [
        (examine("", "codingame:./misspelt"), "cannot-start", "could not be started"),
        (examine("", &folder.bot_that("echo thinking")), "stray-output", "thinking"),
        (examine("", &folder.bot_that("echo 0 0")), "illegal-move", "A1 is taken"),
        (examine("", &folder.bot_that("exit 3")), "crash", "ended"),
        (examine("--think 10", &folder.bot_that(moves_once)), "timeout", "no answer"),
    ] {
        assert_eq!(verdict["forfeit"]["cause"], cause);
        assert_contains(verdict["forfeit"]["message"].as_str().unwrap(), words);
        assert_eq!(verdict["can_lose"], true);
        assert!(verdict["missed_wins"].as_u64() > working["missed_wins"].as_u64(), "{verdict}");
    }
}
