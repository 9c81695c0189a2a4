//! The Playing screen: the cursor, placing marks, and the coach.

use tictactoe::Square;

use super::{App, Complaint, Effect, Mode, Playing, Screen, Step};
use crate::coach::Advice;
use crate::play::{News, Progress, Refusal, Request, SmallBoard};
use crate::text::notation::read_square;

/// Room for any spelling of a square, such as `s, 19`.
const LONGEST_TYPED: usize = 8;

impl App {
    pub(super) fn playing(&mut self) -> Option<&mut Playing> {
        match self.screen.beneath_help_mut() {
            Screen::Playing(playing) => Some(playing),
            _ => None,
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if let Some(playing) = self.playing() {
            playing.mode = mode;
        }
    }

    pub(super) fn show_new_game(&mut self) {
        *self.screen.beneath_help_mut() = Screen::Playing(Playing::default());
        self.cursor = self.series.game().rules().centre();
        self.show_position();
    }

    pub(super) fn move_cursor(&mut self, across: Option<Step>, along: Option<Step>) {
        let rules = self.rules();
        let moved = |step: Option<Step>, from: u8, count: u8| {
            step.map_or(from, |step| step.beside(from.into(), count.into()) as u8)
        };
        let column = moved(across, self.cursor.column(), rules.width());
        let row = moved(along, self.cursor.row(), rules.height());
        self.cursor = Square::new(column, row).unwrap_or(self.cursor);
    }

    pub(super) fn place_at(&mut self, square: Square) {
        self.cursor = square;
        self.request(Request::Place(square));
    }

    /// Adds a character to the square being typed, or erases one.
    pub(super) fn edit_typed(&mut self, typed: Option<char>) {
        if let Some(Playing { mode: Mode::Typing(text), .. }) = self.playing() {
            match typed {
                Some(typed) if text.len() < LONGEST_TYPED => text.push(typed),
                Some(_) => {}
                None => drop(text.pop()),
            }
        }
    }

    pub(super) fn submit_typed(&mut self) {
        let Some(Mode::Typing(text)) = self.playing().map(|now| std::mem::take(&mut now.mode))
        else {
            return;
        };
        match read_square(&text, self.rules()) {
            Ok(None) => {}
            Ok(Some(square)) => self.place_at(square),
            Err(why) => self.refuse(Complaint::Mistyped(why)),
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        self.effects.push(Effect::Request(self.series.revision(), request));
    }

    pub(super) fn refuse(&mut self, why: Complaint) {
        if let Some(playing) = self.playing() {
            playing.refusal = Some(why);
        }
    }

    /// Brings the screen and the disk up to date with the table.
    pub(super) fn hear(&mut self, News { series, progress }: News) {
        let before = std::mem::replace(&mut self.series, series);
        let record = self.series.record();
        if progress == Progress::Finished {
            self.stats.count(record);
            self.effects.push(Effect::Record(record.clone()));
        }
        if self.is_alone() && record.is_begun() && record != before.record() {
            self.unfinished = record.game.outcome().is_none().then(|| record.clone());
            self.effects.push(Effect::SaveGame(self.unfinished.clone()));
        }
        match progress {
            Progress::Noted => {}
            Progress::Moved | Progress::Finished => self.show_position(),
            Progress::NewGame => self.show_new_game(),
        }
    }

    /// Puts up Playing or Result, whichever the position calls for.
    pub(super) fn show_position(&mut self) {
        if self.series.game().outcome().is_some() {
            return self.show_result();
        }
        match self.screen.beneath_help_mut() {
            Screen::Playing(playing) => {
                (playing.advice, playing.wants_tip, playing.refusal) = (None, false, None);
            }
            other => *other = Screen::Playing(Playing::default()),
        }
        if self.series.is_turn_of(self.person()) {
            self.jump_to_open_board();
        }
    }

    fn jump_to_open_board(&mut self) {
        let game = self.series.game();
        let open = SmallBoard::open(game);
        if SmallBoard::around(game.rules(), self.cursor).is_none_or(|board| open.contains(&board)) {
            return;
        }
        let distance =
            |a: Square, b: Square| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
        let centres = open.iter().map(|board| board.centre());
        let Some(centre) = centres.min_by_key(|&centre| distance(centre, self.cursor)) else {
            return;
        };
        let is_near = |&square: &Square| {
            SmallBoard::around(game.rules(), square) == SmallBoard::around(game.rules(), centre)
        };
        let nearest = game.legal_moves().filter(is_near).min_by_key(|&at| distance(at, centre));
        self.cursor = nearest.unwrap_or(centre);
    }

    pub(super) fn ask_for_tip(&mut self) {
        if !self.series.is_turn_of(self.person()) {
            return self.refuse(Complaint::Refused(Refusal::OutOfTurn));
        }
        self.consult_coach(|playing| playing.wants_tip = true);
        self.point_at_tip();
    }

    pub(super) fn consult_coach(&mut self, ask: impl FnOnce(&mut Playing)) {
        self.playing().map(ask);
        if !self.series.record().assisted {
            self.request(Request::NoteCoaching);
        }
    }

    pub(super) fn take_advice(&mut self, advice: Advice) {
        if let Some(playing) = self.playing() {
            playing.advice = Some(advice);
        }
        self.point_at_tip();
    }

    fn point_at_tip(&mut self) {
        if let Some(Playing {
            wants_tip: true, advice: Some(Advice { tip: Some(tip), .. }), ..
        }) = self.playing()
        {
            self.cursor = tip.square;
        }
    }
}
