//! Making words fit the room that there is.

use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

const CUT: &str = "..";

/// A line to be shown, with a shorter wording for narrow windows.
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

    pub fn or(self, short: impl ToString) -> Self {
        Self { short: Some(short.to_string()), ..self }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The long wording, or the short one, or what stands before its colon, or as much as fits.
    pub fn fit(&self, width: u16) -> Line<'static> {
        let shortest = self.short.as_deref().unwrap_or(&self.long);
        let first_clause = shortest.split(": ").next().unwrap_or(shortest);
        let fits = |text: &&str| text.width() <= width.into();
        let text = [&self.long, shortest].into_iter().find(fits).unwrap_or(first_clause);
        let mut cut = text.to_owned();
        if !fits(&text) {
            while cut.width() + CUT.len() > width.into() && cut.pop().is_some() {}
            cut += CUT;
        }
        Line::styled(cut, self.style)
    }

    /// The long wording, on as many lines as it takes.
    pub fn wrap(&self, width: u16) -> Vec<Line<'static>> {
        let parts = textwrap::wrap(&self.long, usize::from(width));
        parts.into_iter().map(|part| Line::styled(part.into_owned(), self.style)).collect()
    }
}
