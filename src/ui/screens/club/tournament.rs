//! Draws a tournament's live standings.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::{LIST_WIDTH, name_column};
use crate::app::screens::club::tournament::{Row, Tournament};
use crate::club::{Placing, TournamentStage, TournamentView};
use crate::text::tournaments::{kind_of_game, points_and_results};
use crate::text::words::{counted, joined};
use crate::ui::phrase::Phrase;
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{ListPage, LongList};

pub struct TournamentScreen<'a> {
    pub tournament: &'a Tournament,
    pub view: View<'a>,
}

impl StatefulWidget for TournamentScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self { tournament, view } = self;
        let Some(state) = tournament.view() else {
            return;
        };
        let rows = tournament.rows();
        let theme = view.theme;
        let row = |index: usize| self.label(rows[index]);
        let list = LongList { count: rows.len(), selected: tournament.index, row, theme };
        ListPage::of_long_list(state_of(state), list, LIST_WIDTH, theme)
            .with_subheading(self.subheading())
            .with_caption(view.notice().unwrap_or_else(|| self.caption(rows[tournament.index])))
            .render(area, buffer, targets);
    }
}

impl TournamentScreen<'_> {
    fn subheading(&self) -> Phrase {
        if self.tournament.is_waiting() {
            let waiting = Phrase::new("You are in: your game starts when an opponent is free");
            return waiting.styled(self.view.theme.advice());
        }
        if self.tournament.is_open() && self.view.model.venue.member().is_none() {
            return how_to_join();
        }
        Phrase::new("A win is 2 points, and a draw 1").or_short("")
    }

    fn label(&self, row: Row) -> Phrase {
        match row {
            Row::Join => Phrase::new("Join the tournament").or_short("Join tournament"),
            Row::Entrant(placing) => self.entrants_row(placing),
            Row::Leave if self.tournament.is_waiting() => {
                Phrase::new("Leave the tournament").or_short("Leave tournament")
            }
            Row::Leave => Phrase::new("Back to the lobby"),
        }
    }

    fn entrants_row(&self, placing: &Placing) -> Phrase {
        let Placing { rank, rating, entrant, game, .. } = placing;
        let name = placing.shown_name();
        let rating = rating.map(|rating| format!("{rating:5}")).unwrap_or_default();
        let results = points_and_results(*entrant);
        let doing = match game {
            Some((_, opponent)) => format!("plays {opponent}"),
            None if self.tournament.is_open() && !entrant.is_in => "has left".to_owned(),
            None => String::new(),
        };
        let long = format!("{rank:2}. {} {rating:5}  {results:20} {doing}", name_column(&name));
        Phrase::new(long.trim_end()).or_short(format!("{rank}. {name} {}", entrant.points()))
    }

    fn caption(&self, selected: Row) -> Phrase {
        match selected {
            Row::Entrant(Placing { name: Some(name), game: Some((_, opponent)), .. }) => {
                Phrase::new(format!("Watch {name} vs {opponent}")).or_short("Watch this game")
            }
            Row::Leave if self.tournament.is_waiting() => {
                Phrase::new("Your points are kept, and you can join again")
                    .or_short("Points are kept")
            }
            Row::Entrant(_) if self.tournament.is_open() => {
                // A small window has no subheading to say that the player is in.
                let short = if self.tournament.is_waiting() { "Waiting for a game" } else { "" };
                Phrase::new("Choose someone who is playing, to watch their game").or_short(short)
            }
            Row::Join | Row::Entrant(_) | Row::Leave => Phrase::default(),
        }
    }
}

/// Says what a tournament is played on, and how long it has left or who has won it.
pub(super) fn state_of(view: &TournamentView) -> Phrase {
    let state = match (view.stage, &view.winners()[..]) {
        (TournamentStage::Open { minutes_left }, _) => {
            format!("{} left", counted(minutes_left, "minute"))
        }
        (TournamentStage::LastGames, _) => "the last games".to_owned(),
        (TournamentStage::Cancelled, _) => "cancelled".to_owned(),
        (TournamentStage::Over, []) => "over, with no game".to_owned(),
        (TournamentStage::Over, [winner]) => format!("{winner} wins!"),
        (TournamentStage::Over, winners) => format!("{} share the win", joined(winners, " and ")),
    };
    let game = kind_of_game(view.terms);
    Phrase::new(format!("Tournament, {game}: {state}")).or_short(state)
}

/// Tells a guest what joining a tournament needs.
pub(super) fn how_to_join() -> Phrase {
    Phrase::new("Only members can play in it: choose Remember me in the lobby")
        .or_short("For members only")
}
