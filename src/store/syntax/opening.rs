//! A Swap2 opening as every file stores it: `swap2`, and then its choices, as in
//! `swap2,add-two,take-o`.

use tictactoe::{Game, Mark, Swap2, Swap2Choice};

use crate::text::words::joined;

const SWAP2: &str = "swap2";
const CHOICES: [Swap2Choice; 3] =
    [Swap2Choice::Take(Mark::X), Swap2Choice::Take(Mark::O), Swap2Choice::AddTwo];
const DO_NOT_FIT: &str = "the choices do not fit the moves";

pub fn write(swap2: Swap2) -> String {
    let mut words = vec![SWAP2];
    words.extend(swap2.choices().map(word_for));
    words.join(",")
}

/// Parses the opening of `game`, and checks it against the moves.
pub fn parse(text: &str, game: &Game) -> Result<Swap2, &'static str> {
    let (name, choices) = text.split_once([',', ' ']).unwrap_or((text, ""));
    if name != SWAP2 {
        return Err("it begins with swap2");
    }
    if !Swap2::opens(game.rules()) {
        return Err("Swap2 does not open this board");
    }
    replay(Swap2::default(), &parse_choices(choices)?, game)
}

pub fn write_choices(choices: impl Iterator<Item = Swap2Choice>) -> String {
    joined(choices.map(word_for), ",")
}

pub fn parse_choices(text: &str) -> Result<Vec<Swap2Choice>, &'static str> {
    let mut choices = Vec::new();
    for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
        let choice = CHOICES.into_iter().find(|&choice| word_for(choice) == word);
        choices.push(choice.ok_or("a choice is take-x, take-o or add-two")?);
    }
    Ok(choices)
}

/// Makes each choice at its place in `game`, which must not go on past a choice that is not made.
pub fn replay(
    mut swap2: Swap2,
    choices: &[Swap2Choice],
    game: &Game,
) -> Result<Swap2, &'static str> {
    for &choice in choices {
        swap2 = swap2.after(game, choice).ok_or(DO_NOT_FIT)?;
    }
    let has_skipped_a_choice = swap2.stage(game).is_some() && game.moves().len() > swap2.stones();
    if has_skipped_a_choice { Err(DO_NOT_FIT) } else { Ok(swap2) }
}

fn word_for(choice: Swap2Choice) -> &'static str {
    match choice {
        Swap2Choice::Take(Mark::X) => "take-x",
        Swap2Choice::Take(Mark::O) => "take-o",
        Swap2Choice::AddTwo => "add-two",
    }
}
