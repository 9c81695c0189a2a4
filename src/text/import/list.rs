//! Lists of squares: spaced, joined or run together, numbered or not, and with PGN's tags,
//! comments, variations and results.

use tictactoe::Square;

use super::{DEEPEST, TOO_DEEP, Written, split_heading};
use crate::text::words::quoted;

/// What may follow the last move, with the spaces taken out.
const RESULTS: &str = "1-0 0-1 1/2-1/2 \u{bd}-\u{bd} 0.5-0.5 1:0 0:1 * draw drawn tie resign resigns \
    xwins owins xwon owon blackwins whitewins b+ w+ b+r w+r";
const LONGEST_RESULT: usize = 2;

pub fn read(text: &str) -> Result<Written, String> {
    let text = without_remarks(text)?;
    refuse_several_games(&text)?;
    let mut words = Vec::from_iter(words(&text));
    let is_result = |start: &usize| {
        let ending = words[*start..].concat().to_lowercase();
        RESULTS.split(' ').any(|result| result == ending.trim_end_matches(['.', '!']))
    };
    let result = (words.len().saturating_sub(LONGEST_RESULT)..words.len()).find(is_result);
    words.truncate(result.unwrap_or(words.len()));

    let (mut moves, mut numbering) = (Vec::new(), Numbering::default());
    for word in words {
        read_word(word, &mut moves, &mut numbering)
            .map_err(|cause| format!("move {}, {}: {cause}", moves.len() + 1, quoted(word)))?;
    }
    Ok(Written { moves, ..Written::default() })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == '_').filter(|word| !word.is_empty())
}

/// Leaves out `[tags]`, `{comments}`, `(variations)`, and from `#`, `//` or a `;` that is beside no
/// square to the end of a line.
fn without_remarks(text: &str) -> Result<String, String> {
    let (mut kept, mut closers) = (String::new(), Vec::new());
    for line in text.lines() {
        for (at, c) in line.char_indices() {
            let follows_a_square = line[..at].ends_with(|c: char| c.is_ascii_digit());
            let ends_a_word =
                line[at + c.len_utf8()..].chars().next().is_none_or(char::is_whitespace);
            match (closers.last().copied(), c) {
                (Some(closer), _) if c == closer => _ = closers.pop(),
                (Some(']'), '"') => closers.push('"'),
                (Some(']' | '}' | '"'), _) => {}
                (_, '[') => closers.push(']'),
                (_, '{') => closers.push('}'),
                (_, '(') if closers.len() == DEEPEST => return Err(TOO_DEEP.into()),
                (_, '(') => closers.push(')'),
                (Some(_), _) => {}
                // Beside a square, `#` marks a win and `;` parts two moves.
                (None, '#') if follows_a_square && ends_a_word => {}
                (None, ';') if follows_a_square || starts_with_square(&line[at + 1..]) => {}
                (None, '#' | ';') => break,
                (None, '/') if line[at..].starts_with("//") => break,
                (None, _) => {
                    kept.push(c);
                    continue;
                }
            }
            kept.push(' ');
        }
        kept.push('\n');
    }
    closers.last().map_or(Ok(kept), |closer| Err(format!("a remark lacks its closing {closer}")))
}

fn starts_with_square(text: &str) -> bool {
    let word = text.trim_start().split(|c: char| !c.is_ascii_alphanumeric()).next();
    word.is_some_and(|word| word.parse::<Square>().is_ok())
}

/// Joining the lines of a file with one game a line could make a game that nobody played.
fn refuse_several_games(text: &str) -> Result<(), String> {
    let is_headed = |line: &str| split_heading(line.trim()).0.is_some();
    let is_run_together = |line: &str| {
        !line.trim().contains([' ', '\t', ',', '.'])
            && line.matches(char::is_alphabetic).count() > 2
    };
    let has_moves = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    let later =
        text.lines().filter(has_moves).skip(1).filter(|it| is_headed(it) || is_run_together(it));
    match later.count() {
        0 => Ok(()),
        more => Err(format!("it seems to hold {} games, one a line; give one line", more + 1)),
    }
}

/// Whether the numbers so far could count single moves, and pairs of moves.
struct Numbering([bool; 2]);

impl Default for Numbering {
    fn default() -> Self {
        Self([true; 2])
    }
}

impl Numbering {
    /// A number out of step means that a move is missing, or one too many.
    fn check(&mut self, number: &str, moves: usize) -> Result<(), String> {
        let expected = [moves + 1, moves / 2 + 1];
        self.0 = [0, 1].map(|way| self.0[way] && number.parse() == Ok(expected[way]));
        self.0.contains(&true).then_some(()).ok_or("its number does not follow on".into())
    }
}

fn read_word(word: &str, moves: &mut Vec<Square>, numbering: &mut Numbering) -> Result<(), String> {
    const SIGNS: [char; 6] = ['!', '?', '+', '-', '>', '.'];
    if let Ok(square) = word.parse() {
        moves.push(square);
        return Ok(());
    }
    let whose = ["x:", "o:"][moves.len() % 2];
    let label = word.get(..whose.len()).filter(|start| start.eq_ignore_ascii_case(whose));
    let mut rest = word[label.map_or(0, str::len)..].trim_start_matches(SIGNS);
    while !rest.is_empty() {
        let letter = usize::from(rest.starts_with(|c: char| c.is_ascii_alphabetic()));
        let digits = rest[letter..].bytes().take_while(u8::is_ascii_digit).count();
        let (item, after) = rest.split_at(letter + digits);
        rest = match item.parse::<Square>() {
            Ok(square) => {
                moves.push(square);
                after
            }
            Err(_)
                if letter == 0
                    && digits > 0
                    && (item == word || after.starts_with(['.', ')', ':'])) =>
            {
                numbering.check(item, moves.len())?;
                after.get(1..).unwrap_or_default()
            }
            Err(error) => return Err(error.to_string()),
        };
        rest = rest.trim_start_matches(SIGNS);
    }
    Ok(())
}
