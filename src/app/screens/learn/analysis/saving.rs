//! Opens the analysis board on a study, and saves it so that it comes back as it was left.

use tictactoe::{Game, Mark, Rules};

use super::explorer::Explorer;
use super::game_review::GameReview;
use super::{AnalysisBoard, Overlay};
use crate::app::screens::state::Subject;
use crate::app::{Effect, Model};
use crate::formats::import::Imported;
use crate::formats::study::{NodeId, SavedStudy, Study};
use crate::play::GameId;

/// Which of the saved boards to open.
#[derive(Debug, Clone, Copy)]
pub enum Wanted {
    Latest,
    LatestOn(Rules),
    /// The next older board than this one. After the oldest comes the latest.
    Before(GameId),
}

impl Wanted {
    /// Picks from the saved boards, of which the latest comes first.
    fn pick(self, saved: &[SavedStudy]) -> Option<&SavedStudy> {
        match self {
            Self::Latest => saved.first(),
            Self::LatestOn(rules) => saved.iter().find(|study| study.rules == rules),
            Self::Before(id) => {
                let older = saved.iter().skip_while(|study| study.id != id);
                older.chain(saved).find(|study| study.id != id)
            }
        }
    }
}

impl AnalysisBoard {
    pub fn open(subject: Subject, model: &mut Model) -> Self {
        match subject {
            Subject::Game(imported, player) => Self::of_record(imported.into(), player, model),
            Subject::Study(study) if study.is_a_problem() => {
                Self::of_record(study.without_game(), None, model)
            }
            Subject::Study(study) => Self::of_record(study, None, model),
            Subject::Latest => Self::empty_until(Wanted::Latest, model.settings.rules, model),
            Subject::LatestOn(rules) => Self::empty_until(Wanted::LatestOn(rules), rules, model),
        }
    }

    /// Opens a game at its end, until its key move is known, and anything else at its start.
    fn of_record(study: Study, player: Option<Mark>, model: &mut Model) -> Self {
        let end_of_game = study.end_of_game();
        let mut board = Self::new(study, end_of_game, player);
        if let Some(review) = &mut board.review {
            review.follows_key_move = true;
        }
        board.withhold_help(model);
        board.save(model);
        board
    }

    /// Returns an empty board, which stays unless there is a saved one to take its place.
    fn empty_until(wanted: Wanted, rules: Rules, model: &mut Model) -> Self {
        let mut board = Self::at_position(Game::new(rules));
        board.ask_for(wanted, model);
        board
    }

    fn at_position(position: Game) -> Self {
        Self::new(Imported::from(position).into(), NodeId::ROOT, None)
    }

    fn new(study: Study, current: NodeId, player: Option<Mark>) -> Self {
        // The lines would give the answer to a problem away.
        let is_unsolved = study.is_a_problem() && current == NodeId::ROOT;
        let mut board = Self {
            id: GameId::random(),
            review: GameReview::new(&study, player).map(Box::new),
            cursor: study.imported.game.rules().centre(),
            explorer: Box::new(Explorer::new(study, current)),
            withheld_review: None,
            is_position_barred: false,
            editor: None,
            overlay: Overlay::None,
            input_error: None,
            shows_lines: !is_unsolved,
            shows_numbers: true,
            lines: None,
            wanted: None,
            before_key: None,
        };
        board.move_cursor_to_next_move();
        board
    }

    pub(super) fn ask_for(&mut self, wanted: Wanted, model: &mut Model) {
        self.wanted = Some(wanted);
        model.effects.push(Effect::ReadStudies);
    }

    /// Opens the board that was asked for.
    pub(super) fn open_saved(&mut self, saved: &[SavedStudy], model: &mut Model) {
        let Some(wanted) = self.wanted.take() else {
            return;
        };
        let Some(saved) = wanted.pick(saved) else {
            if matches!(wanted, Wanted::Before(_)) {
                model.notices.push_front("There is no earlier board".into());
            }
            return;
        };
        match saved.open() {
            Ok((study, current)) => {
                self.replace_with(Self::new(study, current, saved.player));
                self.id = saved.id;
                self.explorer.is_changed = saved.is_changed;
            }
            Err(cause) => model.notices.push_front(format!("Cannot open that board: {cause}")),
        }
    }

    /// Begins another study, from a position. The present one stays among the earlier boards.
    pub(super) fn begin_anew(&mut self, position: Game, model: &mut Model) {
        if !self.explorer.tree().children(NodeId::ROOT).is_empty() {
            self.explorer.is_changed = true;
            self.save(model);
        }
        let is_set_up = position.start().is_some();
        self.replace_with(Self::at_position(position));
        self.explorer.is_changed = is_set_up;
    }

    fn replace_with(&mut self, other: Self) {
        *self = Self { shows_numbers: self.shows_numbers, ..other };
    }

    pub(super) fn save(&self, model: &mut Model) {
        let Explorer { study, current, is_changed, .. } = &*self.explorer;
        let saved = SavedStudy::new(self.id, study, *current, self.player(), *is_changed);
        model.effects.push(Effect::SaveStudy(saved));
    }
}
