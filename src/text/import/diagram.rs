//! Positions without their moves, such as `xo./.x./..o`.

use tictactoe::{Game, Rules, Square};

use super::{Written, board_of_size};

/// `None` if the text is no diagram.
pub fn read(text: &str, board: Option<Rules>) -> Option<Result<Written, String>> {
    let uncommented = text.lines().map(|line| line.split('#').next().unwrap_or(line));
    let cells = |row: &str| row.to_ascii_lowercase().replace([' ', '\t', '|'], "");
    let rows = uncommented.flat_map(|line| line.split('/')).map(cells);
    let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
    let is_cells = |row: &String| row.chars().all(|cell| "xo.-_".contains(cell));
    (rows.len() > 1 && rows.iter().all(is_cells)).then(|| read_rows(&rows, board))
}

fn read_rows(rows: &[String], board: Option<Rules>) -> Result<Written, String> {
    let width = rows[0].len();
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != width) {
        return Err(format!("row {number} has {} squares, and row 1 has {width}", row.len()));
    }
    if board == Some(Rules::ULTIMATE) {
        return Err("a diagram does not say where Ultimate is played next; give the moves".into());
    }
    let rules = board_of_size(&format!("{width}x{}", rows.len()), board)?;
    let cells = rows.concat();
    let squares_of = |mark| {
        let held = rules.squares().zip(cells.chars()).filter(|&(_, cell)| cell == mark);
        held.map(|(square, _)| square).collect()
    };
    Ok(Written { board: Some(rules), set_up: ['x', 'o'].map(squares_of), moves: Vec::new() })
}

/// A game that leads to these marks of X and of O.
pub fn set_up(rules: Rules, [x, o]: &[Vec<Square>; 2]) -> Result<Game, String> {
    if x.len() != o.len() && x.len() != o.len() + 1 {
        let (x, o) = (x.len(), o.len());
        return Err(format!("it sets up {x} X and {o} O, but X opens and they take turns"));
    }
    if let Some(square) = x.iter().chain(o).find(|&&square| !rules.contains(square)) {
        return Err(format!("it sets up {square}, which is off the board"));
    }
    // If there is a line, the mark that completed it has to come last.
    let in_order = |turn: usize| {
        let mut game = Game::new(rules);
        for count in 0..x.len() + o.len() {
            let marks = [x, o][count % 2];
            game.play(marks[(count / 2 + turn) % marks.len()]).ok()?;
        }
        Some(game)
    };
    let turns = x.len().clamp(1, rules.squares().count());
    (0..turns).find_map(in_order).ok_or("no game reaches the position that it sets up".into())
}
