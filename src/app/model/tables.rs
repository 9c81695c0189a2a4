//! Opens, resumes, joins and leaves tables.

use std::mem;
use std::sync::Arc;

use super::given_up::GivenUp;
use super::location::{Saving, TableLocation};
use super::table::blank_series;
use crate::app::{Effect, Invitation, Model};
use crate::club::{ClubRequest, Seating};
use crate::coach::Course;
use crate::play::{
    BySeat, Cpu, Difficulty, GameId, GameRecord, PlayAs, Player, SavedGame, Seat, Series, Setting,
    TimeControl,
};
use crate::text::words::capitalized;

/// A table of the player's own that they have just left, which typing a square's name returns to.
#[derive(Debug)]
pub struct LeftTable {
    location: TableLocation,
    series: Arc<Series>,
}

impl Model {
    /// Starts a new game on the board of the settings.
    pub fn start(&mut self, players: BySeat<Player>) {
        self.start_with_clock(players, self.settings.clock);
    }

    pub fn start_with_clock(&mut self, players: BySeat<Player>, clock: Option<TimeControl>) {
        let series = self.table.series.next(self.settings.rules, players, self.settings.play_as);
        let series = series.with_clock(clock);
        // No later run could bring a bot's game back, and no bot is asked to play Swap2.
        if series.record.has_a_bot() {
            return self.open_table(series, TableLocation::OwnTable(Saving::Never));
        }
        let series = series.with_opening(self.settings.opening);
        self.open_table(series, TableLocation::OwnTable(Saving::EveryMove));
        let replaced = self.unfinished.on(self.settings.rules);
        self.table.given_up = replaced.first().and_then(|saved| GivenUp::new(&saved.record));
        self.offer_lessons();
    }

    /// Returns the unfinished game on the menu's board, which a new one would give up.
    pub fn game_to_finish(&self) -> Option<&SavedGame> {
        self.unfinished.on(self.settings.rules).first().copied()
    }

    /// Makes the ladder the menu's opponent, and starts a game on it. A game that is still to be
    /// finished is resumed instead.
    pub fn play_on_the_ladder(&mut self) {
        if let Some(game) = self.game_to_finish().cloned() {
            return self.resume(game);
        }
        self.change_setting(Setting::Level(Difficulty::Ladder));
        self.start([Player::OWNER, Player::Cpu(self.chosen_cpu())]);
    }

    fn offer_lessons(&mut self) {
        if let Some(rules) = Course::board_to_offer_on(self.settings.rules)
            && !self.table.is_watching()
        {
            let words = format!("New to {}? Lessons are under Learn", capitalized(rules));
            self.effects.push(Effect::OfferLessons { rules, words });
        }
    }

    /// Asks for another game at this table. On the ladder, that is against the player's new rung.
    pub fn play_again(&mut self) {
        self.request(self.progress.ladder.request_another_game(&self.table.series.record));
    }

    /// Brings back one of the unfinished games.
    pub fn resume(&mut self, game: SavedGame) {
        let series = self.table.series.resumed(game.record.clone(), self.settings.play_as);
        self.open_table(series, TableLocation::OwnTable(Saving::EveryMove));
        self.table.game_id = game.id;
        // Saving takes the game over from any other running instance, whose clock might otherwise
        // end it.
        if game.record.is_begun() {
            self.save_unfinished_game(game);
        }
    }

    /// Gives the game up, so that Continue no longer offers it, and begins it again.
    pub fn restart(&mut self) {
        // A table that has a bot must not replace its board's unfinished game.
        if matches!(self.table.location, TableLocation::OwnTable(Saving::Never)) {
            self.open_table(self.table.series.restarted(), TableLocation::OwnTable(Saving::Never));
            return;
        }
        self.give_up(self.table.game_to_save());
        let given_up = GivenUp::new(&self.table.series.record);
        let mut series = self.table.series.restarted();
        if self.table.series.record.has_a_rung_at_stake() {
            let rung = self.progress.ladder.progress_on(series.game().rules()).rung;
            series.record.players = [Player::OWNER, Player::Cpu(Cpu::Ladder(rung))];
            series.score.count(Some(Seat::Second));
        }
        self.open_table(series, TableLocation::OwnTable(Saving::OncePlayed));
        self.table.given_up = given_up;
    }

    /// Plays on from a position of the analysis board.
    pub fn play_on(&mut self, record: GameRecord) {
        let series = self.table.series.resumed(record, self.settings.play_as);
        self.open_table(series, TableLocation::PlayingOn);
    }

    pub fn open_puzzle(&mut self, record: GameRecord) {
        self.open_table(Series::of(record), TableLocation::Puzzle);
    }

    fn open_table(&mut self, series: Series, location: TableLocation) {
        self.table.series = Arc::new(series.clone());
        self.table.location = location;
        self.table.game_id = GameId::random();
        self.table.climb = None;
        self.table.given_up = None;
        self.table.unread_forfeit = None;
        self.effects.push(Effect::Open(series));
    }

    /// Returns the series that a friend would be invited to.
    pub fn series_to_host(&self) -> Series {
        let play_as =
            if self.launch.has_chosen_mark { self.settings.play_as } else { PlayAs::Alternate };
        Series::new(self.settings.rules, [Player::OWNER, Player::JOINER], play_as)
            .with_clock(self.settings.clock)
            .with_opening(self.settings.opening)
    }

    pub fn begin_hosting(&mut self, invitation: Invitation) {
        self.table.series = Arc::new(self.series_to_host());
        self.table.game_id = GameId::random();
        self.table.location = TableLocation::Hosting { invitation, last_attendance: None };
    }

    /// Takes the place that a host or a server has given the player.
    pub fn sit(&mut self, seating: Seating) {
        self.table.series = seating.series.clone();
        self.table.game_id = GameId::random();
        self.table.waiting_since = self.now;
        self.table.location = TableLocation::Visiting(seating);
    }

    /// Leaves the table, and returns it if it can be come back to.
    pub fn leave_table(&mut self) -> Option<LeftTable> {
        self.table.given_up = None;
        let ends_a_bot = self.table.is_in_a_game_with_a_bot();
        let stays_open = self.table.is_open_at_club();
        let location = mem::replace(&mut self.table.location, TableLocation::NoTable);
        match location {
            TableLocation::NoTable | TableLocation::PlayingOn => None,
            TableLocation::OwnTable(_) if ends_a_bot => None,
            TableLocation::OwnTable(saving) => {
                if saving == Saving::EveryMove {
                    self.offer_untouched_game();
                }
                // The series stays, so that its score runs on into the next game.
                Some(LeftTable { location, series: self.table.series.clone() })
            }
            TableLocation::Puzzle => {
                let series = mem::replace(&mut self.table.series, blank_series(self.settings));
                Some(LeftTable { location, series })
            }
            TableLocation::Hosting { .. } => {
                self.table.series = blank_series(self.settings);
                self.effects.push(Effect::StopHosting);
                None
            }
            TableLocation::Visiting(_) => {
                self.table.series = blank_series(self.settings);
                let request = if stays_open { ClubRequest::StepAway } else { ClubRequest::Leave };
                self.effects.push(Effect::Club(request));
                None
            }
        }
    }

    /// Leaves the table without sending it a request. An empty one takes its place, so that the old
    /// one's clock cannot end the game.
    pub fn drop_table(&mut self) {
        self.table.location = TableLocation::NoTable;
        self.table.series = blank_series(self.settings);
        self.effects.push(Effect::Open(Series::clone(&self.table.series)));
    }

    pub fn return_to(&mut self, table: LeftTable) {
        self.table.location = table.location;
        self.table.series = table.series;
    }
}
