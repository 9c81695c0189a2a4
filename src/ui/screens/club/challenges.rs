//! Draws the list of members to challenge, and the question about one challenge.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::{LIST_WIDTH, name_column};
use crate::app::screens::club::challenge::ChallengeChoice;
use crate::app::screens::club::opponents::Opponents;
use crate::club::{Candidate, ChallengeOutcome, ChallengeStatus, ChallengeTerms, ChallengeView};
use crate::text::challenges::{about_game, headline};
use crate::text::slow_games::time_left;
use crate::text::tournaments::board_and_clock;
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ChoiceList, ListPage, LongList};

pub struct OpponentsScreen<'a> {
    pub opponents: &'a Opponents,
    pub view: View<'a>,
}

impl StatefulWidget for OpponentsScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { opponents, view } = self;
        let theme = view.theme;
        let members = &opponents.found.members;
        let row = |index: usize| self.row(&members[index]);
        let list = LongList { count: members.len(), selected: opponents.index, row, theme };

        let settings = view.model.settings;
        let game = board_and_clock(settings.rules, settings.opening, settings.clock);
        let about = about_game(settings.clock.is_some()).long;
        let subheading = Phrase::new(format!("{game}. {about}")).or_short(game);
        let mut page =
            ListPage::of_long_list(Phrase::new("Challenge someone"), list, LIST_WIDTH, theme)
                .with_subheading(subheading)
                .with_caption(view.notice().unwrap_or_else(|| self.caption()));
        page.is_typing = !opponents.typed.is_empty() && view.notice().is_none();
        page.render(area, buffer, targets);
    }
}

impl OpponentsScreen<'_> {
    fn row(&self, member: &Candidate) -> Phrase {
        let rating = member.rating_on(self.view.model.settings.rules).to_string();
        let presence = if member.is_here { "here" } else { "" };
        Phrase::new(format!("{} {rating:5}  {presence}", name_column(&member.name)))
            .or_short(format!("{} {presence}", member.name))
    }

    fn caption(&self) -> Phrase {
        let Opponents { typed, found, .. } = self.opponents;
        let cursor = self.view.theme.cursor_text();
        match (typed.is_empty(), found.members.is_empty()) {
            (true, true) => Phrase::new("There is no other member yet").or_short("No other member"),
            (true, false) if found.has_more => {
                Phrase::new("There are more members: type a name to find one")
                    .or_short("Type a name")
            }
            (true, false) => Phrase::new("Type a name to find it").or_short("Type a name"),
            (false, true) => Phrase::new(format!("Nobody is called {typed}"))
                .or_short(format!("No {typed}"))
                .styled(cursor),
            (false, false) => Phrase::new(format!("Name: {typed}")).or_short(typed).styled(cursor),
        }
    }
}

pub struct ChallengeScreen<'a> {
    pub choice: &'a ChallengeChoice,
    pub view: View<'a>,
}

impl StatefulWidget for ChallengeScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { choice: ChallengeChoice { challenge, items }, view } = self;
        let game = game_of(challenge.terms);
        let about = about_game(challenge.terms.clock.is_some()).long;
        // A small window has no subheading, so there the caption names the game.
        let caption = Phrase::new(about).or_short(&game);
        let list = ChoiceList::new(items, view.theme);
        ListPage::of_choices(headline(challenge).into(), list, view.theme)
            .with_subheading(Phrase::new(game))
            .with_caption(view.notice().unwrap_or(caption))
            .render(area, buffer, targets);
    }
}

pub(super) fn game_of(terms: ChallengeTerms) -> String {
    board_and_clock(terms.rules, terms.opening, terms.clock)
}

/// Returns the lobby's caption for a challenge's row.
pub(super) fn about_challenge(challenge: &ChallengeView) -> Phrase {
    let game = game_of(challenge.terms);
    let time = time_left(challenge.time_left).long;
    let long = match challenge.status {
        ChallengeStatus::Received => format!("Accept or decline it. It lapses in {time}"),
        ChallengeStatus::Sent => format!("You can withdraw it. It lapses in {time}"),
        ChallengeStatus::Ended(ChallengeOutcome::Accepted(_)) => "Go to the game".to_owned(),
        ChallengeStatus::Ended(_) => "Your challenge has ended".to_owned(),
    };
    Phrase::new(long).or_short(game)
}
