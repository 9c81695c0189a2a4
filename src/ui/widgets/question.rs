//! A board with a headline and a list of choices: the pause, the result, and leaving.

use super::{Board, ChoiceList, Header, Headline, Panel};
use crate::app::{Action, Choices};
use crate::play::{Presence, Proposal};
use crate::text::words::own_goal;
use crate::ui::prelude::*;

pub struct Question<'a> {
    headline: Phrase,
    list: ChoiceList,
    view: View<'a>,
}

impl<'a> Question<'a> {
    pub fn new<T>(headline: Phrase, choices: &Choices<T>, view: View<'a>) -> Self {
        Self { headline, list: ChoiceList::new(choices, |_| None, view.theme), view }
    }
}

impl StatefulWidget for Question<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { headline, list, view } = self;
        let game = view.model.series.game();
        let Some(GameLayout { header, headline: top, board, panel, alignment }) =
            GameLayout::plan(game.rules(), area)
        else {
            let [top, rest] = area.layout(&Layout::vertical([Length(2), Fill(1)]));
            headline.fit(top.width).render(top, buffer);
            return list.render(rest, buffer, targets);
        };
        Header(view).render(header, buffer);
        Board::new(game, board, view.theme).render(board.area(), buffer);
        Headline(headline, alignment).render(top, buffer);

        let size = list.size();
        let cause = own_goal(game).filter(|_| panel.height > size.height).map(Phrase::new);
        let message = news(view).or(cause);
        let rows = (panel.height - u16::from(message.is_some())).min(size.height);
        let gap = u16::from(panel.height > rows + 1);
        let [mut choices, _, rest] =
            panel.layout(&Layout::vertical([Length(rows), Length(gap), Fill(1)]));
        if alignment == Alignment::Center {
            choices = centred(choices, size.width, rows);
        }
        list.render(choices, buffer, targets);
        Panel(message.as_slice(), alignment).render(rest, buffer);
    }
}

/// A notice, or news of the friend.
pub fn news(view @ View { model, theme }: View) -> Option<Phrase> {
    let news = match (model.friend(), model.series.proposal) {
        (Presence::Gone, _) => {
            Some(Phrase::new("Friend has gone: the same ssh line brings them back"))
        }
        (_, Some((person, proposal))) => Some(match (person == model.person, proposal) {
            (true, Proposal::Undo) => Phrase::new("You asked to undo: waiting for your friend"),
            (true, Proposal::AnotherGame) => {
                Phrase::new("You asked for another game: waiting for your friend")
                    .or("Waiting for friend")
            }
            (false, Proposal::Undo) => {
                let key = model.keymap.label(&[Action::Undo]);
                Phrase::new(format!("Friend asks to undo the last move: {key} agrees"))
                    .or(format!("Friend: undo? ({key})"))
            }
            (false, Proposal::AnotherGame) => {
                Phrase::new("Friend asks for another game: Play again agrees")
                    .or("Friend: play again?")
            }
        }),
        _ => None,
    };
    view.notice().or(news.map(|news| news.styled(theme.accent())))
}
