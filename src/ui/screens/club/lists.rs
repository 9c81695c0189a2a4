//! Draws the standings, who is here, and the members that share a visitor's SSH key.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{LIST_WIDTH, name_column, rating_or_guest};
use crate::app::screens::club::lists::{ClubList, Rows};
use crate::club::Ranking;
use crate::text::words::{capitalized, results};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Card, ListPage, LongList};

const BOARD_WIDTH: usize = "Ultimate-most".len();

pub struct ClubListScreen<'a> {
    pub list: &'a ClubList,
    pub view: View<'a>,
}

impl StatefulWidget for ClubListScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { list, view } = self;
        // Only the standings can be empty, since the player is here.
        if list.row_count() == 0 {
            let why = Phrase::new("No two members have played yet").or_short("No rated game yet");
            Card { phrases: &[self.heading(), why], theme: view.theme }.render(area, buffer);
            return;
        }
        let theme = view.theme;
        let row = |index| self.row(index);
        let rows = LongList { count: list.row_count(), selected: list.index, row, theme };
        ListPage::of_long_list(self.heading(), rows, LIST_WIDTH, theme)
            .with_subheading(self.subheading())
            .with_caption(view.notice().unwrap_or_else(|| self.caption()))
            .render(area, buffer, targets);
    }
}

impl ClubListScreen<'_> {
    fn heading(&self) -> Phrase {
        Phrase::new(match self.list.rows {
            Rows::Standings(_) => "Standings",
            Rows::People(_) => "Who is here",
            Rows::OwnNames { .. } => "Who are you?",
        })
    }

    fn subheading(&self) -> Phrase {
        match self.list.rows {
            Rows::Standings(_) => Phrase::new("A rating with ? is provisional").or_short(""),
            Rows::OwnNames { .. } => {
                Phrase::new("Your SSH key has several names here").or_short("")
            }
            Rows::People(_) => {
                let rules = self.view.model.settings.rules;
                Phrase::new(format!("Ratings are for {rules}")).or_short("")
            }
        }
    }

    /// A narrow window has no room for the board in a ranking's row, so the caption names it.
    fn caption(&self) -> Phrase {
        match &self.list.rows {
            Rows::Standings(standings) => match standings.row(self.list.index) {
                Some((_, ranking)) => Phrase::new(capitalized(ranking.rules)),
                None => Phrase::default(),
            },
            Rows::People(_) | Rows::OwnNames { .. } => {
                Phrase::new(format!("{} of {}", self.list.index + 1, self.list.row_count()))
            }
        }
    }

    fn row(&self, index: usize) -> Phrase {
        let model = self.view.model;
        match &self.list.rows {
            Rows::Standings(standings) => standings.row(index).map(ranking_row).unwrap_or_default(),
            Rows::OwnNames { members, .. } => Phrase::new(members[index].name.to_string()),
            Rows::People(people) => {
                let person = &people[index];
                let rating = rating_or_guest(person.rating_on(model.settings.rules));
                Phrase::new(format!("{} {rating}", name_column(&person.name)))
                    .or_short(format!("{} {rating}", person.name))
            }
        }
    }
}

fn ranking_row((rank, ranking): (usize, &Ranking)) -> Phrase {
    let Ranking { name, rules, rating, .. } = ranking;
    let board = capitalized(rules);
    let results = results(rating.score);
    Phrase::new(format!(
        "{board:BOARD_WIDTH$} {rank:3}. {} {rating:5}  {results}",
        name_column(name)
    ))
    .or_short(format!("{rating} {name}"))
}
