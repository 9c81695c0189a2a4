//! Parses an opening as Gomocup, Piskvork and c-gomoku-cli write one: `0,0, 1,-1, 2,2`. Each pair
//! is the number of columns to the right of the centre, and of rows below it.

use tictactoe::{Rules, Square};

use crate::formats::import::board::is_same_size;
use crate::formats::import::input::cleanup::without_comment;
use crate::formats::import::parsed::ParsedGame;
use crate::text::notation::move_error;

/// Returns the numbers of a text that is a list of offsets.
pub fn numbers_in(text: &str, board: Rules) -> Option<Vec<i64>> {
    let list = without_comment(text).trim_end().trim_end_matches(',');
    // On 3x3, a list such as `5,1,9,3` names a square with each digit.
    let is_a_pair = |word: &str| word.split_terminator(',').count() == 2;
    let may_be_digits =
        is_same_size(board, Rules::CLASSIC) && !list.split_whitespace().all(is_a_pair);
    if may_be_digits || !list.contains(',') {
        return None;
    }
    list.split(',').map(|number| number.trim().parse().ok()).collect()
}

pub fn parse(numbers: &[i64], board: Rules) -> Result<ParsedGame, String> {
    let mut parsed = ParsedGame::default();
    for (number, pair) in (1..).zip(numbers.chunks(2)) {
        let &[right, down] = pair else {
            let cause = "an offset is two numbers, such as 1,-1";
            return Err(move_error(number, &pair[0].to_string(), cause));
        };
        let Some(square) = square_at(right, down, board) else {
            let cause = format!("it is off the board of {board}, as 0,0 is the centre");
            return Err(move_error(number, &format!("{right},{down}"), cause));
        };
        parsed.moves.push(square);
    }
    Ok(parsed)
}

/// On a side of even length, the centre is the later of the two middle squares.
fn square_at(right: i64, down: i64, board: Rules) -> Option<Square> {
    let from_centre = |side: u8, offset| (side / 2).checked_add_signed(i8::try_from(offset).ok()?);
    let column = from_centre(board.width(), right)?;
    let row = from_centre(board.height(), down)?;
    Square::new(column, row).filter(|&square| board.contains(square))
}
