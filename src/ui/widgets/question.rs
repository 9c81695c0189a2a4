//! A board with a headline and a list of choices: the pause, the result, and leaving.

use super::{Board, ChoiceList, Header, Headline, MoveList, Panel};
use crate::app::{Action, Choices};
use crate::play::Presence;
use crate::play::Proposal::{AnotherGame, Undo};
use crate::text::words::own_goal;
use crate::ui::prelude::*;

/// The headline, the choices, and perhaps a remark to go under them.
pub struct Question<'a, T>(pub Phrase, pub &'a Choices<T>, pub Option<Phrase>, pub View<'a>);

impl<T> StatefulWidget for Question<'_, T> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(headline, choices, remark, view) = self;
        let list = ChoiceList::new(choices, |_| None, view.theme);
        let game = view.model.series.game();
        let Some(layout) = GameLayout::plan(game.rules(), area) else {
            let [top, rest] = area.layout(&Layout::vertical([Length(2), Fill(1)]));
            headline.fit(top.width).render(top, buffer);
            return list.render(rest, buffer, targets);
        };
        let GameLayout { header, headline: top, board, panel, alignment, moves } = layout;
        Header(view).render(header, buffer);
        Board::new(game, board, view.theme).render(board.area(), buffer);
        MoveList::of_play(view).render(moves, buffer, &mut Targets::default());
        Headline(headline, alignment).render(top, buffer);

        let size = list.size();
        let cause = own_goal(game).map(Phrase::new);
        let message = news(view).or(remark).or(cause);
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
    let undo = model.keymap.label(&[Action::Undo]);
    let asked = model.series.proposal.map(|(by, proposal)| (by == model.person, proposal));
    let (long, short) = match asked {
        _ if model.friend() == Presence::Gone => {
            ("Friend has gone: the same ssh line brings them back", "Friend has gone")
        }
        Some((true, Undo)) => ("You asked to undo: waiting for your friend", "You asked to undo"),
        Some((true, AnotherGame)) => {
            ("You asked for another game: waiting for your friend", "Waiting for friend")
        }
        Some((false, Undo)) => (
            &*format!("Friend asks to undo the last move: {undo} agrees"),
            &*format!("Friend: undo? ({undo})"),
        ),
        Some((false, AnotherGame)) => {
            ("Friend asks for another game: Play again agrees", "Friend: play again?")
        }
        None => return view.notice(),
    };
    view.notice().or(Some(Phrase::new(long).or(short).styled(theme.accent())))
}
