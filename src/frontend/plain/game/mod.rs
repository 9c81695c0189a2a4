//! A game in plain mode, from its first move to its result.

mod bot;
mod cpu;
mod ladder_game;

use std::io;

use super::Form;
use super::dialogue::{Dialogue, Reply, opening};
use crate::bots::Lineup;
use crate::coach::{Course, Task, ThinkOptions};
use crate::frontend::failure::{Failure, warn};
use crate::play::{Bell, Ladder, Person, Refusal, Request, Series, Settings};
use crate::store::Store;
use crate::text::endings::{not_counted, verdict, was_called_off};
use crate::text::fouls::explained;
use crate::text::words::{about_climb, losing_line, name};
use ladder_game::LadderGame;

const RESUMED_NOTICE: &str =
    "Your unfinished ladder game goes on. Typing quit resigns it; Ctrl-C keeps it";

/// Whether a turn was played, or the player quit instead.
#[derive(PartialEq, Eq)]
enum TurnOutcome {
    Taken,
    Quit,
}

/// Plays one game. A screen reader's user at a terminal is then offered another. `settings` come
/// from the flags alone.
pub fn run(
    mut series: Series,
    bots: &mut Lineup,
    mut ladder: Ladder,
    form: Form,
    settings: Settings,
    think_options: ThinkOptions,
    mut store: Store,
) -> Result<(), Failure> {
    store.tidy();
    let mut ladder_game = LadderGame::default();
    let is_resumed = ladder_game.resume(&mut series, settings.play_as, &mut store);
    let mut dialogue = Dialogue::new(series, form, think_options)?;
    if is_resumed {
        dialogue.console.say(RESUMED_NOTICE)?;
    }

    loop {
        dialogue.show_board()?;
        offer_lessons(&mut dialogue, &mut store)?;
        let mut turn = TurnOutcome::Taken;
        while turn == TurnOutcome::Taken && !dialogue.series.record.is_over() {
            ladder_game.save(&dialogue.series.record, &mut store);
            let before = dialogue.series.clone();
            turn = take_turn(&mut dialogue, bots)?;
            let waited = dialogue.waiting_since.elapsed();
            if Bell::is_due(&before, &dialogue.series, Person::Owner, waited)
                && is_bell_on(settings.bell, &mut store)
            {
                dialogue.console.ring_bell()?;
            }
            ladder_game
                .check_is_still_here(&mut store)
                .map_err(|cause| Failure::Failed(cause.into()))?;
        }
        if !dialogue.series.record.is_over() {
            return Ok(());
        }
        bots.dismiss();
        conclude(&mut dialogue, &mut ladder, &mut ladder_game, &mut store)?;

        // A script expects exactly one game, so only a screen reader's user is asked.
        let uses_a_screen_reader = form == Form::Spoken && dialogue.console.is_input_a_terminal();
        if turn == TurnOutcome::Quit
            || !uses_a_screen_reader
            || !dialogue.agrees("Another game?")?
        {
            return Ok(());
        }
        dialogue.request(ladder.request_another_game(&dialogue.series.record))?;
    }
}

/// A script is never told of the lessons, because nothing is stored for it.
fn offer_lessons(dialogue: &mut Dialogue, store: &mut Store) -> io::Result<()> {
    let record = &dialogue.series.record;
    if let Some(board) = Course::board_to_offer_on(record.game.rules())
        && record.seats(Person::Owner)
        && store.take_offer_of_lessons(board)
    {
        dialogue
            .console
            .say(format!("New to {board}? Try: tictactoe puzzle --lesson --board {board}"))?;
    }
    Ok(())
}

/// Takes the turn of whoever is to move.
fn take_turn(dialogue: &mut Dialogue, bots: &mut Lineup) -> Result<TurnOutcome, Failure> {
    if let Some(task) = Task::for_cpu_to_move(&dialogue.series) {
        cpu::take_turn(dialogue, &task)?;
    } else if let Some(seat) = dialogue.series.bot_to_move() {
        bot::take_turn(dialogue, bots, seat)?;
    } else {
        return take_persons_turn(dialogue);
    }
    Ok(TurnOutcome::Taken)
}

/// Whether neither the flags nor the stored settings silence the bell.
fn is_bell_on(from_flags: Bell, store: &mut Store) -> bool {
    from_flags == Bell::On && store.settings().bell == Bell::On
}

/// Records a game that is over, and says how it ended.
fn conclude(
    dialogue: &mut Dialogue,
    ladder: &mut Ladder,
    ladder_game: &mut LadderGame,
    store: &mut Store,
) -> io::Result<()> {
    if was_called_off(&dialogue.series.record) {
        show_state(dialogue)?;
        return dialogue.console.say(not_counted(&dialogue.series.record));
    }

    let counted = dialogue.game_to_count.take();
    if let Some(record) = &counted {
        ladder_game.finish(record, store);
    }
    for notice in store.take_notices() {
        warn(&notice);
    }
    show_state(dialogue)?;
    // A game that is piped in is not stored, and so does not change the player's rung.
    if dialogue.console.is_input_a_terminal()
        && let Some(record) = counted
        && let Some(climb) = ladder.count(&record)
    {
        dialogue.console.say(about_climb(climb, &record).long)?;
    }
    Ok(())
}

/// Prompts for moves until the table accepts one, the game ends, or the player quits.
fn take_persons_turn(dialogue: &mut Dialogue) -> Result<TurnOutcome, Failure> {
    show_state(dialogue)?;
    let choices = dialogue.series.record.choices_due();
    if !choices.is_empty() {
        dialogue.console.say(opening::how_to_choose(choices))?;
    }
    mention_draw_offer(dialogue)?;
    let mark = dialogue.series.game().mover_after(dialogue.series.game().moves().len());
    loop {
        let request = match dialogue.ask_for_move()? {
            Reply::Request(request) => request,
            Reply::TimeUp => return Ok(TurnOutcome::Taken),
            Reply::Hint => {
                dialogue.give_tip()?;
                continue;
            }
            Reply::Quit => return Ok(quit(dialogue)),
        };
        match (request, dialogue.request(request)) {
            (Request::Place(square), Ok(_)) if dialogue.form == Form::Spoken => {
                dialogue.console.say(format!("{mark} plays {square}"))?;
                dialogue.say_consequences()?;
                return Ok(TurnOutcome::Taken);
            }
            (Request::Choose(_), Ok(_)) => {
                opening::say_choice(dialogue)?;
                return Ok(TurnOutcome::Taken);
            }
            (_, Ok(_)) => return Ok(TurnOutcome::Taken),
            // The player's time ran out just before the request came.
            (_, Err(_)) if dialogue.series.record.is_over() => return Ok(TurnOutcome::Taken),
            (Request::OfferDraw, Err(Refusal::NotYourGame)) => {
                dialogue.console.say("Only two people can agree a draw")?;
            }
            (_, Err(refusal)) => dialogue.console.say(explained(&refusal))?,
        }
    }
}

/// Resigns a ladder game that is under way. A game that is piped in has no rung at stake.
fn quit(dialogue: &mut Dialogue) -> TurnOutcome {
    if dialogue.series.record.has_a_rung_at_stake() && dialogue.console.is_input_a_terminal() {
        // The table refuses this only if the player's time has just run out, which is a loss too.
        let _ = dialogue.request(Request::Resign);
    }
    TurnOutcome::Quit
}

/// Says how to answer the offer of a draw, if one stands.
fn mention_draw_offer(dialogue: &mut Dialogue) -> io::Result<()> {
    let Some(seat) = dialogue.series.draw_offer else {
        return Ok(());
    };
    let record = &dialogue.series.record;
    let [offerer, other] = [seat, seat.other()].map(|seat| name(record, seat, Person::Owner));
    let offer = format!("{offerer} offers a draw. {other} may type accept, or decline by moving");
    dialogue.console.say(offer)
}

/// Shows the board, and says whose turn it is or who has won.
fn show_state(dialogue: &mut Dialogue) -> io::Result<()> {
    dialogue.show_board()?;
    let record = &dialogue.series.record;
    if let Some(cause) = losing_line(record) {
        dialogue.console.say(cause)?;
    }
    dialogue.console.say(verdict(record, Person::Owner).long)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tempfile::TempDir;
    use tictactoe::{Level, Rules};

    use super::{Bell, Series, Store, is_bell_on};
    use crate::play::{Person, PlayAs, Player, Setting};
    use crate::store::Folder;

    #[test]
    fn the_bell_is_for_a_turn_that_comes_after_ten_seconds() {
        let players = [Player::OWNER, Player::from(Level::Hard)];
        let own_turn = Series::new(Rules::CLASSIC, players, PlayAs::X);
        let cpus_turn = Series::new(Rules::CLASSIC, players, PlayAs::O);
        let [short, long] = [9_999, 10_000].map(Duration::from_millis);

        assert!(Bell::is_due(&cpus_turn, &own_turn, Person::Owner, long));
        assert!(!Bell::is_due(&cpus_turn, &own_turn, Person::Owner, short));
        assert!(!Bell::is_due(&own_turn, &cpus_turn, Person::Owner, long));
    }

    #[test]
    fn a_flag_or_the_stored_setting_silences_the_bell() {
        let folder = TempDir::new().unwrap();
        let mut store = Store::new(Some(Folder::at(folder.path().into())));
        assert!(is_bell_on(Bell::On, &mut store));
        assert!(!is_bell_on(Bell::Off, &mut store));

        store.save_setting(Setting::Bell(Bell::Off));
        assert!(!is_bell_on(Bell::On, &mut store));
    }
}
