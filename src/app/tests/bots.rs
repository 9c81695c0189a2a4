//! Games with a bot, whose answers these tests give themselves.

use crate::app::{Action, BotInstruction, Effect, Event, Screen};
use crate::play::{Cause, Player, Seat};
use crate::testing::{Driver, Setup};

fn against_a_bot(setup: Setup) -> Driver {
    setup.between([Player::OWNER, Player::Bot]).launch()
}

fn bot_plays(driver: &mut Driver, square: &str) {
    driver.send(Event::BotMoved(square.parse().unwrap()));
}

fn last_instruction(driver: &Driver) -> Option<BotInstruction> {
    driver.effects.iter().rev().find_map(|effect| match effect {
        Effect::InstructBots(instruction) => Some(*instruction),
        _ => None,
    })
}

#[test]
fn a_bot_waits_behind_help_and_leaves_with_the_player() {
    let mut driver = against_a_bot(Setup::default());
    driver.play("b2");
    assert!(matches!(last_instruction(&driver), Some(BotInstruction::Move { .. })));
    driver.act(Action::Help);
    assert_eq!(last_instruction(&driver), Some(BotInstruction::Wait));
    driver.act(Action::Back);
    assert!(matches!(last_instruction(&driver), Some(BotInstruction::Move { .. })));
    driver.act(Action::Quit);
    assert_eq!(last_instruction(&driver), Some(BotInstruction::Leave));
    assert!(driver.changes_to_files().is_empty());
}

#[test]
fn no_move_is_taken_back() {
    let mut driver = against_a_bot(Setup::default());
    bot_plays(driver.play("b2"), "a1");
    assert!(!driver.app.situation().can_undo);
    assert_eq!(driver.act(Action::Undo).input_error().unwrap(), "A bot cannot undo");
    assert_eq!(driver.app.model.table.series.game().moves().len(), 2);
}

#[test]
fn help_offers_undo_and_redo_only_without_a_bot() {
    let help_of = |mut driver: Driver| {
        let app = &driver.act(Action::Help).app;
        let Screen::Help(help) = &app.screen else { panic!("Help is not shown") };
        format!("{:?}", help.pages(&app.model))
    };
    let with_two_players = help_of(Setup::default().between([Player::OWNER; 2]).launch());
    let with_a_bot = help_of(against_a_bot(Setup::default()));
    for words in ["take back a move", "play that move again"] {
        assert!(with_two_players.contains(words), "{with_two_players}");
        assert!(!with_a_bot.contains(words), "{with_a_bot}");
    }
}

#[test]
fn a_forfeit_is_explained_and_recorded_as_a_win() {
    let mut driver = against_a_bot(Setup::default());
    bot_plays(driver.play("b2"), "a1");
    driver.play("c3").send(Event::BotForfeited { cause: Cause::Abandoned, message: "why".into() });
    assert!(matches!(&driver.app.screen, Screen::Forfeit(screen) if screen.message == "why"));
    assert_eq!(driver.recorded_games()[0].winner(), Some(Seat::First));
    assert!(matches!(driver.enter().app.screen, Screen::Result(_)));
}

#[test]
fn a_stored_swap2_does_not_apply() {
    let driver = against_a_bot(Setup::swap2("gomoku"));
    assert_eq!(driver.app.model.table.series.record.swap2, None);
}

#[test]
fn a_square_in_column_q_does_not_end_the_bot() {
    let mut driver = against_a_bot(Setup::on_board("19x19k5"));
    driver.type_text("q5").enter();
    assert_eq!(driver.app.model.table.series.game().moves(), ["q5".parse().unwrap()]);
    assert!(!driver.effects.contains(&Effect::InstructBots(BotInstruction::Leave)));
}
