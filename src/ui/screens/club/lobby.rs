//! Draws a club's lobby.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::challenges::{about_challenge, game_of};
use super::{LIST_WIDTH, about_being_remembered, rating_or_guest, tournament};
use crate::app::screens::club::lobby::{Lobby, Row};
use crate::club::{Listing, Privacy};
use crate::text::challenges::headline;
use crate::text::slow_games;
use crate::text::tournaments::board_and_clock;
use crate::text::words::{joined, padded};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ListPage, LongList};

/// The widths to which the players' names and ratings are padded, so that the boards line up.
const NAMES_WIDTH: usize = 36;
const RATINGS_WIDTH: usize = "1500? vs 1500?".len();
/// The line under the heading names this many of those who are here.
const MOST_NAMED: usize = 3;

/// The tables and the links to the club's other screens, over a caption for the selected row.
pub struct LobbyScreen<'a> {
    pub lobby: &'a Lobby,
    pub view: View<'a>,
}

impl StatefulWidget for LobbyScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { lobby, view } = self;
        let rows = lobby.rows();
        let theme = view.theme;
        let row = |index: usize| label(rows[index]);
        let list = LongList { count: rows.len(), selected: lobby.index, row, theme };
        let mut page = ListPage::of_long_list(Phrase::new("Play someone"), list, LIST_WIDTH, theme)
            .with_subheading(self.who_is_here())
            .with_caption(view.notice().unwrap_or_else(|| self.caption(rows[lobby.index])));
        page.is_typing = lobby.typed.is_some();
        page.render(area, buffer, targets);
    }
}

impl LobbyScreen<'_> {
    /// Names the latest arrivals, each with their rating on the menu's board.
    fn who_is_here(&self) -> Phrase {
        let people = &self.lobby.view.people;
        let rules = self.view.model.settings.rules;
        let mut named = Vec::new();
        for person in people.iter().rev().take(MOST_NAMED) {
            named.push(match person.rating_on(rules) {
                Some(rating) => format!("{} {rating}", person.name),
                None => format!("{} (guest)", person.name),
            });
        }
        let mut long = format!("Here: {}", joined(named, ", "));
        if people.len() > MOST_NAMED {
            long.push_str(&format!(" and {} more", people.len() - MOST_NAMED));
        }
        Phrase::new(long).or_short(format!("{} here", people.len()))
    }

    /// Returns the code that is being typed, or else what the selected row leads to.
    fn caption(&self, selected: Row) -> Phrase {
        if let Some(code) = &self.lobby.typed {
            return Phrase::new(format!("Code: {code}")).styled(self.view.theme.cursor_text());
        }

        let settings = self.view.model.settings;
        let game = board_and_clock(settings.rules, settings.opening, settings.clock);
        match selected {
            Row::Open(Privacy::Listed) => Phrase::new(format!(
                "{game}: anyone can join you. The menu sets the board and clock"
            )),
            Row::Open(Privacy::Private) => {
                Phrase::new(format!("{game}: only someone with its code can join or watch"))
            }
            Row::Table(listing) => {
                Phrase::new(board_and_clock(listing.rules, listing.opening, listing.clock))
            }
            Row::OwnTable(table) => match &table.opponent {
                Some(name) => Phrase::new(format!("{name} is waiting for you there"))
                    .or_short(format!("{name} waits")),
                None => Phrase::new("It is open, and you will be told when someone sits down")
                    .or_short("It is open"),
            },
            Row::Challenge(challenge) => about_challenge(challenge),
            Row::ChallengeSomeone => Phrase::new(format!(
                "{game}: offer any member a game, whether or not they are here"
            )),
            Row::CloseTable => Phrase::new("You can then open another").or_short("To open another"),
            Row::EnterCode => Phrase::new("The code of a private table, or of your own seat")
                .or_short("Table or seat code"),
            Row::StartTournament => {
                Phrase::new("Members are paired as they come free, until its time is up")
                    .or_short("For members")
            }
            Row::JoinTournament | Row::SeeTournament => match &self.lobby.view.tournament {
                Some(view) if view.stage.is_open() && selected == Row::SeeTournament => {
                    tournament::how_to_join()
                }
                Some(view) => tournament::state_of(view),
                None => Phrase::default(),
            },
            Row::YourGames => slow_games::summary(self.view.model.venue.slow_games()).into(),
            Row::PastTournaments => Phrase::new("Each tournament's final table, and its games")
                .or_short("Tables and games"),
            Row::Standings => Phrase::new("The members' ratings on each board").or_short("Ratings"),
            Row::RecentGames => {
                Phrase::new("Review a game that was played here").or_short("Review a game")
            }
            Row::People => Phrase::new(format!("{} here", self.lobby.view.people.len())),
            Row::AddKey => {
                Phrase::new("Be the same member on another machine").or_short("For a new machine")
            }
            Row::RememberMe => about_being_remembered(self.view.model),
        }
    }
}

fn label(row: Row) -> Phrase {
    match row {
        Row::Open(Privacy::Listed) => Phrase::new("Open a table"),
        Row::Open(Privacy::Private) => {
            Phrase::new("Open a private table").or_short("Open a private one")
        }
        Row::OwnTable(_) => Phrase::new("Go to your table"),
        Row::CloseTable => Phrase::new("Close your table"),
        Row::Challenge(challenge) => {
            let words = headline(challenge);
            // The board lines up with those of the tables, which have ratings before them.
            let start = padded(words.long, NAMES_WIDTH + 1 + RATINGS_WIDTH);
            Phrase::new(format!("{start} {}", game_of(challenge.terms))).or_short(words.short)
        }
        Row::ChallengeSomeone => Phrase::new("Challenge someone"),
        Row::Table(listing) => table_label(listing),
        Row::EnterCode => Phrase::new("Enter a code"),
        Row::YourGames => Phrase::new("Your games"),
        Row::StartTournament => Phrase::new("Start a tournament"),
        Row::JoinTournament => Phrase::new("Join the tournament").or_short("Join tournament"),
        Row::SeeTournament => Phrase::new("See the tournament"),
        Row::PastTournaments => Phrase::new("Past tournaments"),
        Row::Standings => Phrase::new("Standings"),
        Row::RecentGames => Phrase::new("Recent games"),
        Row::People => Phrase::new("Who is here"),
        Row::AddKey => Phrase::new("Add a key"),
        Row::RememberMe => Phrase::new("Remember me"),
    }
}

fn table_label(listing: &Listing) -> Phrase {
    let owner = &listing.owner;
    let mut ratings = rating_or_guest(owner.rating);
    let offer = match &listing.opponent {
        Some(opponent) => {
            ratings.push_str(&format!(" vs {}", rating_or_guest(opponent.rating)));
            format!("Watch {} vs {}", owner.name, opponent.name)
        }
        None => format!("Join {}", owner.name),
    };
    let game = board_and_clock(listing.rules, listing.opening, listing.clock);
    let long = format!("{} {ratings:RATINGS_WIDTH$} {game}", padded(&offer, NAMES_WIDTH));
    Phrase::new(long).or_short(offer)
}
