//! The letters and numbers that name a diagram's columns and rows.

use super::signs::{BAR, MARKS, SHORTEST_SIDE};

/// The direction in which the row numbers increase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowOrder {
    Downwards,
    Upwards,
}

/// Returns how many columns a line names, if it is `a b c`, `1 2 3` or `0 1 2`, however long.
pub fn count_column_labels(line: &str) -> Option<usize> {
    let labels = line.replace([' ', BAR], "");
    let numbers: Option<Vec<usize>> = line
        .split([' ', BAR])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect();
    let count = match numbers {
        Some(numbers) if counts_up(&numbers) => numbers.len(),
        _ if labels.chars().eq(('a'..='z').take(labels.len())) => labels.len(),
        _ => return None,
    };
    (count >= SHORTEST_SIDE).then_some(count)
}

/// Removes the column labels from above and below the rows, and returns how many columns they name.
pub fn take_column_labels(lines: &mut Vec<String>) -> Result<Option<usize>, String> {
    let is_surely_a_row =
        |line: &String| line.contains(MARKS) && count_column_labels(line).is_none();
    let first_row = lines.iter().position(is_surely_a_row).unwrap_or(0);
    let last_row = lines.iter().rposition(is_surely_a_row).unwrap_or(0);
    if lines.iter().take(last_row).skip(first_row).any(|line| count_column_labels(line).is_some()) {
        return Err("it has column labels between its rows; give one diagram".into());
    }

    let mut counts: Vec<usize> =
        lines.iter().filter_map(|line| count_column_labels(line)).collect();
    lines.retain(|line| count_column_labels(line).is_none());
    counts.dedup();
    match counts[..] {
        [] => Ok(None),
        [count] => Ok(Some(count)),
        _ => Err("its lines of column labels differ in length".into()),
    }
}

/// Splits a line into the number at its start, if it has one, and the rest. The number may be
/// repeated at the end, and may stand inside the border.
pub fn split_row_label(line: &str) -> (Option<usize>, &str) {
    let labelled = line.trim_start_matches([' ', BAR]);
    let rest = labelled.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &labelled[..labelled.len() - rest.len()];
    let Ok(number) = digits.parse() else {
        return (None, line);
    };
    let rest = rest.strip_prefix([':', ')']).unwrap_or(rest);
    (Some(number), rest.strip_suffix(digits).unwrap_or(rest))
}

/// Removes the rows' numbers, if they have any, and returns the direction in which they increase.
pub fn take_row_labels(rows: &mut [String]) -> Result<Option<RowOrder>, String> {
    let mut numbers = Vec::new();
    for row in rows.iter_mut() {
        let (number, rest) = split_row_label(row);
        numbers.extend(number);
        *row = rest.to_owned();
    }
    if numbers.is_empty() {
        return Ok(None);
    }
    if rows.iter().all(|row| row.starts_with(". ")) {
        return Err("the dot after each row's number could be a square; leave it out".into());
    }

    let are_all_labelled = numbers.len() == rows.len();
    if are_all_labelled && counts_up(&numbers) {
        return Ok(Some(RowOrder::Downwards));
    }
    numbers.reverse();
    if are_all_labelled && counts_up(&numbers) {
        return Ok(Some(RowOrder::Upwards));
    }
    Err("its rows have numbers that do not count them in order, from the first".into())
}

/// Whether the numbers count from 0 or from 1.
fn counts_up(numbers: &[usize]) -> bool {
    [0, 1].into_iter().any(|first| numbers.iter().copied().eq(first..first + numbers.len()))
}
