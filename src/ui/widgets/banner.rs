//! The headline of a dialog, on a band of colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;
use tictactoe::Mark;

use crate::ui::art::LargeOutcome;
use crate::ui::layout::centred;
use crate::ui::phrase::Phrase;
use crate::ui::theme::{Charset, Theme};

/// The blank column at each end of the band, together.
const SIDE_MARGINS: u16 = 2;

/// What a headline means to the player, which decides its colour.
#[derive(Clone, Copy)]
pub enum Tone {
    Neutral,
    GoodNews,
    /// Someone other than the player has won, with this mark.
    WinFor(Mark),
}

pub struct Banner {
    pub phrase: Phrase,
    pub tone: Tone,
    /// What to write above the phrase in large letters, where there is room.
    pub large: Option<LargeOutcome>,
}

impl Banner {
    pub fn new(phrase: Phrase, tone: Tone) -> Self {
        Self { phrase, tone, large: None }
    }

    /// Returns the headline as coloured text, for a window that has no room for a band.
    pub fn as_text(&self, theme: Theme) -> Phrase {
        self.phrase.clone().styled(match self.tone {
            Tone::Neutral => Style::new(),
            Tone::GoodNews => theme.advice(),
            Tone::WinFor(mark) => theme.mark(mark),
        })
    }

    /// Returns the largest form of the banner that fits, or one of a single row if none does.
    pub fn band(&self, room: Rect, theme: Theme) -> Band {
        let width = room.width.saturating_sub(SIDE_MARGINS);
        let words = self.phrase.wrap_by_sentence(width);

        let mut fullest_first = Vec::new();
        if let Some(outcome) = self.large
            && theme.charset == Charset::Unicode
        {
            let mut large: Vec<Line> = outcome.rows().into_iter().map(Line::from).collect();
            large.push(Line::default());
            fullest_first.push(padded([large, words.clone()].concat()));
        }
        fullest_first.push(padded(words.clone()));
        fullest_first.push(Text::from(words));

        let fits = |text: &Text| {
            text.width() <= usize::from(width) && text.height() <= usize::from(room.height)
        };
        let text = fullest_first.into_iter().find(fits);
        let style = match self.tone {
            Tone::Neutral => theme.neutral_banner(),
            Tone::GoodNews => theme.good_banner(),
            Tone::WinFor(mark) => theme.badge(mark),
        };
        Band { text: text.unwrap_or_else(|| self.phrase.fit(width).into()), style }
    }
}

/// Returns lines with a blank one above and below.
fn padded(lines: Vec<Line<'static>>) -> Text<'static> {
    Text::from([vec![Line::default()], lines, vec![Line::default()]].concat())
}

/// A [`Banner`] that has been fitted to its room.
pub struct Band {
    text: Text<'static>,
    style: Style,
}

impl Band {
    pub fn height(&self) -> u16 {
        self.text.height() as u16
    }
}

impl Widget for Band {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.style);
        let place = centred(area, area.width, self.height());
        self.text.centered().render(place, buffer);
    }
}
