//! Fits text into the available width, by wrapping, shortening or truncating it.

use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::text::words::Wording;

/// Ends a text that had to be truncated.
const ELLIPSIS: &str = "..";

/// A line to be shown, which may have a shorter wording for narrow windows. The default is blank.
#[derive(Debug, Clone, Default)]
pub struct Phrase {
    long: String,
    short: Option<String>,
    style: Style,
}

impl Phrase {
    pub fn new(text: impl ToString) -> Self {
        Self { long: text.to_string(), ..Self::default() }
    }

    /// Adds the wording to use where the long one does not fit.
    pub fn or_short(self, short: impl ToString) -> Self {
        Self { short: Some(short.to_string()), ..self }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Styles the phrase, unless it has a style of its own.
    pub fn or_styled(self, style: Style) -> Self {
        if self.style == Style::new() { self.styled(style) } else { self }
    }

    /// Returns the phrase as [`fit`](Self::fit) words it, so that it is never wrapped.
    pub fn on_one_line(&self, width: u16) -> Self {
        Self::new(self.fit(width)).styled(self.style)
    }

    /// Returns the phrase on one line. That is the first of these to fit: the long wording, the
    /// short one, the part before its colon, or that part truncated.
    pub fn fit(&self, width: u16) -> Line<'static> {
        let width = usize::from(width);
        let short = self.short.as_deref().unwrap_or(&self.long);
        let first_clause = short.split(": ").next().unwrap_or(short);

        for wording in [&self.long, short, first_clause] {
            if wording.width() <= width {
                return Line::styled(wording.to_owned(), self.style);
            }
        }
        Line::styled(cut(first_clause, width), self.style)
    }

    /// Returns the long wording, on as many lines as it takes.
    pub fn wrap(&self, width: u16) -> Vec<Line<'static>> {
        let parts = textwrap::wrap(&self.long, usize::from(width));
        parts.into_iter().map(|part| Line::styled(part.into_owned(), self.style)).collect()
    }

    /// Wraps as [`wrap`](Self::wrap) does, but in a wording that takes several lines an exclamation
    /// or a question has a line of its own.
    pub fn wrap_by_sentence(&self, width: u16) -> Vec<Line<'static>> {
        if self.long.width() <= usize::from(width) {
            return self.wrap(width);
        }
        let broken = self.long.replace("! ", "!\n").replace("? ", "?\n");
        Self::new(broken).styled(self.style).wrap(width)
    }
}

impl From<Wording> for Phrase {
    fn from(wording: Wording) -> Self {
        Self::new(wording.long).or_short(wording.short)
    }
}

/// Returns as much of the text as leaves room for an ellipsis, and the ellipsis.
fn cut(text: &str, width: usize) -> String {
    let mut start = text.to_owned();
    while !start.is_empty() && start.width() + ELLIPSIS.len() > width {
        start.pop();
    }
    start + ELLIPSIS
}
