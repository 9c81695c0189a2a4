//! Works out what the coach says on the analysis board. All of it is about the position that is
//! drawn: the move that was played from it, and the moves that could be.

use ratatui::style::Style;
use tictactoe::{Mark, Outcome};

use crate::app::Action;
use crate::app::screens::learn::analysis::fair_play::WHY_NO_HELP;
use crate::app::screens::learn::analysis::game_review::{GameReview, Topic};
use crate::app::screens::learn::analysis::{AnalysisBoard, Overlay};
use crate::coach::{Chance, JudgedMove, Listener, Tip, commentary};
use crate::text::fouls::about_foul;
use crate::text::words::{Wording, capitalized};
use crate::ui::phrase::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::{about_input_error, news};

/// The title and the contents of the coach's panel.
pub struct Comment {
    pub heading: Phrase,
    pub words: Vec<Phrase>,
}

impl Comment {
    pub fn new(board: &AnalysisBoard, view: View) -> Self {
        let coach = Coach { board, view };
        let mut comment = match (board.topic(), &board.review) {
            _ if board.editor.is_some() => coach.on_setting_up(),
            (Topic::Question(index) | Topic::Game(index), Some(game)) => coach.on_game(game, index),
            (Topic::Try(index), Some(game)) => coach.on_try(game, index),
            _ => coach.on_position(),
        };
        comment.words.splice(..0, coach.pressing_messages());
        comment.words.extend(coach.definition());
        comment
    }
}

/// The move is named with its side, because the player moves for both.
fn best_move(tip: &Tip, listener: Listener) -> Phrase {
    let short = format!("{} can play {}", capitalized(listener.name_for(tip.mover)), tip.square);
    Phrase::new(format!("{short}: it {}", tip.why(listener).long)).or_short(short)
}

struct Coach<'a> {
    board: &'a AnalysisBoard,
    view: View<'a>,
}

impl Coach<'_> {
    /// Returns what is being typed, why the last key did nothing, the news, and what was assumed in
    /// parsing the record.
    fn pressing_messages(&self) -> Vec<Phrase> {
        let Self { board, view } = *self;
        let mut messages = Vec::new();
        if let Overlay::Typing(text) = &board.overlay {
            messages.push(Phrase::new(format!("Square: {text}")).styled(view.theme.cursor_text()));
        }
        if let Some(error) = &board.input_error {
            messages.push(about_input_error(error, board.position(), view));
        }
        messages.extend(news(view));
        if board.is_help_withheld() {
            messages.push(Phrase::new(WHY_NO_HELP).or_short("No help in your game"));
        }
        if board.shows_notes() {
            let notes = &board.explorer.study.imported.notes;
            messages.extend(notes.iter().map(|note| Phrase::from(note.wording())));
        }
        messages
    }

    /// Says what the term in the coach's advice means, if the player has not been told yet.
    fn definition(&self) -> Option<Phrase> {
        let term = self.board.tip_in_focus()?.reason.term()?;
        let is_new = self.view.model.progress.glossary.is_new(term) && self.board.editor.is_none();
        is_new.then(|| Phrase::from(term.definition()).styled(self.view.theme.quiet()))
    }

    fn key(&self, action: Action) -> String {
        self.view.model.keymap.label(&[action])
    }

    fn on_setting_up(&self) -> Comment {
        let mover = self.board.position().to_move().unwrap_or(Mark::X);
        let [place, edit, back] =
            [Action::Place, Action::Edit, Action::Back].map(|action| self.key(action));
        let words = vec![
            Phrase::new(format!("{mover} is to move")).styled(self.view.theme.mark(mover).bold()),
            Phrase::new(format!("{place} changes a square to X, to O, and back to empty."))
                .or_short(format!("{place}: X, O, empty")),
            Phrase::new(format!("{edit} chooses who moves, and {back} begins the analysis."))
                .or_short(format!("{edit}: who moves")),
        ];
        Comment { heading: Phrase::new("Set up a position"), words }
    }

    /// Comments on a position that is not the game's.
    fn on_position(&self) -> Comment {
        let explorer = &self.board.explorer;
        let position = &explorer.position;
        if let Some(foul) = explorer.foul {
            let words = vec![about_foul(foul.square, foul.kind).into()];
            return Comment { heading: Phrase::new("O wins by a foul"), words };
        }

        let number = position.moves().len() + 1;
        let heading = match (position.to_move(), position.outcome()) {
            (Some(mover), _) => format!("Move {number}, {mover} to play"),
            (None, Some(Outcome::Win(winner))) => format!("{winner} wins"),
            (None, _) => "Drawn".to_owned(),
        };
        let listener =
            self.board.review.as_deref().map_or(Listener::Onlooker, GameReview::listener);
        let advice = match self.board.visible_tip() {
            Some(tip) => best_move(tip, listener).styled(self.view.theme.advice()),
            None if position.outcome().is_some() => self.hint("Step back to try another move"),
            None if self.board.shows_lines => self.hint("Try any move, for either side"),
            None => self.hint(format!("Try a move. {} shows the best.", self.key(Action::Tip))),
        };
        let mut words = vec![advice];
        if self.board.topic() == Topic::Other && explorer.start_of_variation().is_some() {
            let key = self.key(Action::Edit);
            words.push(self.hint(format!("{key} promotes or deletes.")));
        }
        Comment { heading: Phrase::new(heading), words }
    }

    fn hint(&self, words: impl ToString) -> Phrase {
        Phrase::new(words).styled(self.view.theme.quiet())
    }

    /// Comments on the game's position at this index, and on the move that was played there.
    fn on_game(&self, game: &GameReview, index: usize) -> Comment {
        let review = &game.review;
        let Some(played) = review.moves.get(index) else {
            return self.on_end_of_game(game);
        };
        let mover = review.game.mover_after(index);
        let who = if game.player == Some(mover) { "You".to_owned() } else { mover.to_string() };
        let heading = self.heading(game, index, &who);

        let mut words = Vec::new();
        let Some(judged) = review.judged(index) else {
            let state = if review.has_quick_pass() { "Not rated" } else { "Coach is thinking" };
            words.extend([Phrase::new(format!("{who} played {played}")), self.hint(state)]);
            return Comment { heading, words };
        };
        if game.is_unanswered(index) {
            words.extend(self.question(&judged, &who));
            return Comment { heading, words };
        }

        let better = commentary::better(&judged, game.listener());
        if better.is_none() {
            words.extend(game.punishment_at(index).map(|remark| Phrase::from(remark.words)));
        }
        let Wording { long, short } =
            commentary::judgement(review, index, &judged, game.listener());
        words.push(
            Phrase::new(format!("{who} played {played}. It {long}."))
                .or_short(format!("{played} {short}")),
        );
        words.extend(
            better.map(|remark| Phrase::from(remark.words).styled(self.view.theme.advice())),
        );
        Comment { heading, words }
    }

    fn heading(&self, game: &GameReview, index: usize, who: &str) -> Phrase {
        let number = index + 1;
        let mover = game.review.game.mover_after(index);
        let verdict = game.review.judged(index).and_then(|judged| judged.verdict);
        let heading = match (game.turning_point_at(index), verdict) {
            (Some(point), _) if point.is_proven => {
                Phrase::new(format!("{who} lost it on move {number}"))
                    .or_short(format!("Lost on move {number}"))
            }
            (Some(_), _) => Phrase::new(format!("{who} probably lost it on move {number}"))
                .or_short(format!("Likely lost: move {number}")),
            (None, Some(verdict)) => Phrase::new(format!("Move {number}: a {verdict}")),
            (None, None) => return Phrase::new(format!("Move {number}, {mover} to play")),
        };
        heading.styled(self.view.theme.mark(mover))
    }

    /// Invites the player to find a better move, and gives nothing of it away.
    fn question(&self, judged: &JudgedMove, who: &str) -> [Phrase; 3] {
        let JudgedMove { mover, played, .. } = *judged;
        let aim = match judged.better.map(|better| better.chance) {
            Some(Chance::Win) => "a win",
            Some(Chance::Draw) => "a draw",
            _ => "a better move",
        };
        let key = self.key(Action::Tip);
        [
            Phrase::new(format!("{who} played {played} here."))
                .or_short(format!("{who} played {played}")),
            Phrase::new(format!("Find {aim} for {mover}."))
                .or_short("Find a better move")
                .styled(Style::new().bold()),
            self.hint(format!("{key} gives the answer.")),
        ]
    }

    /// Says how the game ended and, if moves were left, what could have been played.
    fn on_end_of_game(&self, game: &GameReview) -> Comment {
        let review = &game.review;
        let mut comment = self.on_position();
        if let Some(ending) = commentary::ending(review) {
            comment =
                Comment { heading: Phrase::new("End of the game"), words: vec![ending.into()] };
            let unplayed = review.final_tip().map(|tip| commentary::unplayed(tip, game.listener()));
            comment.words.extend(unplayed.map(Phrase::from));
        }
        comment
    }

    /// Judges the move that was tried in place of the mistake at this index.
    fn on_try(&self, game: &GameReview, index: usize) -> Comment {
        let explorer = &self.board.explorer;
        let mut comment = self.on_position();
        let Some(tried) = explorer.tree().square(explorer.current) else {
            return comment;
        };
        let mover = explorer.position.mover_after(index);
        let chance = self.board.lines().and_then(|lines| lines.chance).map(Chance::flipped);
        let result = match chance {
            Some(Chance::Win) => format!("{tried} wins."),
            Some(Chance::Draw) => format!("{tried} draws."),
            Some(Chance::Loss) => format!("{tried} loses."),
            Some(estimate) => format!("{tried} gives {mover} {estimate}."),
            None => format!("{tried} ends the game."),
        };

        match self.board.is_good_try(index) {
            None => {
                comment.heading = Phrase::new(format!("You try {tried}"));
                comment.words = vec![self.hint("Coach is thinking")];
            }
            Some(true) => {
                comment.heading =
                    Phrase::new(format!("Yes: {tried}")).styled(self.view.theme.advice());
                comment.words.insert(0, Phrase::new(result).styled(Style::new().bold()));
            }
            Some(false) => {
                comment.heading =
                    Phrase::new(format!("Not {tried}")).styled(self.view.theme.mark(mover));
                comment.words.insert(0, Phrase::new(result).styled(Style::new().bold()));
                if game.is_unanswered(index) {
                    let [back, tip] = [Action::Undo, Action::Tip].map(|action| self.key(action));
                    comment
                        .words
                        .insert(1, self.hint(format!("{back} tries again, and {tip} tells.")));
                }
            }
        }
        comment
    }
}
