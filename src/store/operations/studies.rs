//! Saves and loads the analysis boards.

use crate::formats::study::SavedStudy;
use crate::store::files::analysis::AnalysisBoards;
use crate::store::syntax::document::Content;
use crate::store::{Backend, Format, Store};

impl Store {
    /// Returns the analysis boards, the latest first.
    pub fn studies(&mut self) -> Vec<SavedStudy> {
        let Some(mut boards) = self.load_document::<AnalysisBoards>() else {
            return self.studies_this_run.0.clone();
        };
        if self.queued_writes.contains_key(&Format::ANALYSIS.file_name()) {
            for board in self.studies_this_run.0.iter().rev() {
                boards.add(board.clone(), self.size_limit_of_studies());
            }
        }
        boards.0
    }

    /// Saves a board as the latest. One that is too large stays as it was last saved.
    pub fn save_study(&mut self, board: SavedStudy) {
        let limit = self.size_limit_of_studies();
        if !AnalysisBoards::has_room_for(&board, limit) {
            if self.reported_study.replace(board.id) != Some(board.id) {
                self.notices
                    .push(format!("Cannot save this board: it is over {} KiB", limit / 1024));
            }
            return;
        }
        if !matches!(self.backend, Backend::Club(_)) {
            self.studies_this_run.add(board.clone(), limit);
        }

        // A write that has failed holds a whole board. One write of this run's boards replaces it,
        // so that a full disk does not also fill the memory.
        let unsaved = match self.queued_writes.remove(&Format::ANALYSIS.file_name()) {
            Some(_) => self.studies_this_run.0.clone(),
            None => vec![board],
        };
        self.change_document(move |boards: &mut AnalysisBoards| {
            for board in unsaved.iter().rev() {
                boards.add(board.clone(), limit);
            }
        });
    }

    fn size_limit_of_studies(&self) -> usize {
        match self.backend {
            Backend::Club(_) => AnalysisBoards::LARGEST_AT_A_CLUB,
            _ => AnalysisBoards::LARGEST_IN_A_FOLDER,
        }
    }
}
