//! The characters of a diagram. Each has many spellings, which are normalized to one for the later
//! steps.

use super::labels::{count_column_labels, split_row_label};
use crate::formats::import::lists::tags::begins_with_tag;
use crate::text::fouls::FORBIDDEN_SIGN;
use crate::text::words::quoted;

/// No board has fewer rows or columns than this.
pub const SHORTEST_SIDE: usize = 3;

pub const MARKS: [char; 2] = ['x', 'o'];
pub const EMPTY_SIGNS: [char; 3] = ['.', '_', '-'];
pub const BAR: char = '|';
/// Plain mode sets Ultimate's small boards apart with this kind of bar.
pub const WALL: char = '#';
/// These are found only in ruled lines.
pub const RULED_LINE_SIGNS: [char; 2] = ['+', '='];
/// The full screen puts these around a square, to show the cursor, a stone or a winning line.
const HIGHLIGHTS: [(char, char); 4] = [('[', ']'), ('(', ')'), ('*', '*'), ('▐', '▌')];
/// Each of the full screen's pictures of an X holds one of these.
const PARTS_OF_PICTURES: [&str; 6] = ["▀", "▄", "╲", "╱", "\\ /", "\\/"];

/// Returns the lines, with their characters normalized. A line keeps its indentation, and may be
/// empty.
pub fn lines_of(text: &str) -> Vec<String> {
    let lines = text.lines().filter_map(without_comment);
    let lines = lines.flat_map(|line| line.trim_end().trim_end_matches('/').split('/'));
    let mut lines: Vec<String> = lines.map(normalized).collect();
    while lines.last().is_some_and(String::is_empty) {
        lines.pop();
    }
    lines
}

/// Whether every character of a line is valid in a diagram.
pub fn is_drawn(line: &str) -> bool {
    line.chars().all(is_diagram_character)
}

/// Rejects a line with a character that is not valid in a diagram.
pub fn check(lines: &[String]) -> Result<(), String> {
    for line in lines.iter().filter(|line| count_column_labels(line).is_none()) {
        if let Some(foreign) =
            split_row_label(line).1.chars().find(|&sign| !is_diagram_character(sign))
        {
            let [line, foreign] = [line.trim(), &foreign.to_string()].map(quoted);
            return Err(format!(
                "its diagram has {foreign} in {line}, which is no mark, empty square or border"
            ));
        }
    }
    Ok(())
}

/// Counts the characters in a line that may stand for squares.
pub fn count_signs(line: &str) -> usize {
    line.chars().filter(|&sign| is_square(sign)).count()
}

pub fn has_pictures(text: &str) -> bool {
    PARTS_OF_PICTURES.iter().any(|part| text.contains(part))
}

/// Whether several lines have bars, whatever else stands beside them. No list of moves has any,
/// except in its tags and comments.
pub fn has_barred_rows(text: &str) -> bool {
    let lines = text.lines().filter_map(without_comment);
    let barred = lines.filter(|line| line.contains([BAR, '│']) && !begins_with_tag(line.trim()));
    barred.count() >= SHORTEST_SIDE
}

fn is_square(sign: char) -> bool {
    MARKS.contains(&sign) || EMPTY_SIGNS.contains(&sign) || sign == FORBIDDEN_SIGN
}

fn is_diagram_character(sign: char) -> bool {
    is_square(sign) || RULED_LINE_SIGNS.contains(&sign) || [' ', BAR, WALL].contains(&sign)
}

/// Returns a line without its comment, or `None` if it is all comment. A `#` that only a diagram's
/// signs follow is a wall.
fn without_comment(line: &str) -> Option<&str> {
    match line.split_once(WALL) {
        Some((before, after)) if !is_drawn(&normalized(after)) => {
            (!before.trim().is_empty()).then_some(before)
        }
        _ => Some(line),
    }
}

fn normalized(line: &str) -> String {
    let line: String = line.trim_end().chars().map(plain_sign).collect();
    without_highlights(&with_bars_for_boxes(line))
}

fn plain_sign(sign: char) -> char {
    match sign {
        '×' | '✕' | '✖' | '✗' | '❌' => 'x',
        '○' | '◯' | '⭕' => 'o',
        '·' | '⬜' => '.',
        '–' | '—' => '-',
        ',' | ';' | '│' | '┃' | '║' => BAR,
        '─' | '━' | '═' => '=',
        // These are the corners and junctions of Unicode's box drawing.
        '┌'..='╰' => '+',
        _ if sign.is_whitespace() => ' ',
        _ => sign.to_ascii_lowercase(),
    }
}

/// Turns `[x][ ][o]` into `|x| |o|`.
fn with_bars_for_boxes(line: String) -> String {
    let joined = line.replace("] [", "|").replace("][", "|");
    let is_all_boxes = joined != line && joined.ends_with(']') && joined.matches('[').count() == 1;
    if is_all_boxes { joined.replace(['[', ']'], "|") } else { line }
}

fn without_highlights(line: &str) -> String {
    let mut signs: Vec<char> = line.chars().collect();
    for middle in 1..signs.len().saturating_sub(1) {
        let around = (signs[middle - 1], signs[middle + 1]);
        if is_square(signs[middle]) && HIGHLIGHTS.contains(&around) {
            signs[middle - 1] = ' ';
            signs[middle + 1] = ' ';
        }
    }
    signs.into_iter().collect()
}
