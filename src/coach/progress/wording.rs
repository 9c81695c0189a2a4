//! A player's progress in words. Each long wording follows its topic's label, and each short one
//! stands alone.

use derive_more::Display;
use tictactoe::Rung;

use super::{History, Progress, Suggestion};
use crate::coach::MistakeKind;
use crate::play::{LadderProgress, Seat};
use crate::text::words::{Wording, capitalized, counted, results};

/// One part of a player's progress. `Display` writes its label.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Topic {
    Ladder,
    #[display("Recent games")]
    RecentGames,
    Lessons,
    Puzzles,
    Mistakes,
}

impl Topic {
    pub const ALL: [Self; 5] =
        [Self::Ladder, Self::RecentGames, Self::Lessons, Self::Puzzles, Self::Mistakes];
}

impl Progress {
    pub fn about(&self, topic: Topic) -> Wording {
        match topic {
            Topic::Ladder => self.about_ladder(),
            Topic::RecentGames => self.about_recent_games(),
            Topic::Lessons => self.about_lessons(),
            Topic::Puzzles => self.about_puzzles(),
            Topic::Mistakes => self.about_mistakes(),
        }
    }

    pub fn about_suggestion(&self, suggestion: Suggestion) -> Wording {
        match suggestion {
            Suggestion::Lesson(index) => Wording::new(
                format!("Take {}", self.lesson_name(index)),
                format!("Take lesson {}", index + 1),
            ),
            Suggestion::DailyPuzzle => Wording::new("Solve today's puzzle", "Today's puzzle"),
            Suggestion::Ladder(rung) => {
                let short = format!("Play rung {}", rung.number());
                Wording::new(format!("{short} of the ladder"), short)
            }
        }
    }

    fn lesson_name(&self, index: usize) -> String {
        format!("lesson {}, \"{}\"", index + 1, self.course().lessons[index].title)
    }

    fn about_ladder(&self) -> Wording {
        let LadderProgress { rung, best, .. } = self.ladder;
        let [rung, best, top] = [rung, best, Rung::HIGHEST].map(Rung::number);
        let place = format!("Rung {rung} of {top}");
        if best > rung {
            Wording::new(
                format!("{place}; your best is {best}"),
                format!("Rung {rung}, best {best}"),
            )
        } else if best == Rung::LOWEST.number() {
            Wording::new(format!("{place}; a ladder win takes you up"), place)
        } else {
            Wording::new(format!("{place}, your best so far"), place)
        }
    }

    fn about_recent_games(&self) -> Wording {
        let score = self.recent_score();
        if score.games() > 0 {
            let short = format!("Won {} of last {}", score.wins(Seat::First), score.games());
            Wording::new(results(score), short)
        } else if self.history.games.is_empty() {
            Wording::new("None yet", "No games yet")
        } else {
            Wording::new("Only between two players at one keyboard", "Only two-player")
        }
    }

    fn about_lessons(&self) -> Wording {
        let course = self.course();
        let count =
            format!("{} of {}", course.count_done(&self.history.lessons), course.lessons.len());
        let short = format!("Lessons: {count}");
        if course.rules == self.history.rules {
            return Wording::new(format!("{count} done"), short);
        }
        Wording::new(format!("{count} done, on {}", capitalized(course.rules)), short)
    }

    fn about_puzzles(&self) -> Wording {
        let History { puzzles, today, .. } = &self.history;
        let solved = puzzles.total_solved();
        let days = counted(puzzles.days_in_a_row(*today).into(), "day");
        let run = format!("daily puzzle streak: {days}");
        match (solved, puzzles.days_in_a_row(*today)) {
            (0, 0) if puzzles.has_solved_any() => {
                Wording::new("No daily puzzle streak at present", "No puzzle streak")
            }
            (0, 0) => Wording::new("None solved yet", "No puzzles yet"),
            (_, 0) => Wording::new(format!("{solved} solved"), format!("Puzzles: {solved}")),
            (0, _) => Wording::new(capitalized(run), format!("Puzzles: {days}")),
            _ => Wording::new(
                format!("{solved} solved; {run}"),
                format!("Puzzles: {solved}, {days}"),
            ),
        }
    }

    fn about_mistakes(&self) -> Wording {
        if !MistakeKind::exists_on(self.history.rules) {
            return Wording::new("Review a past game to see them", "Mistakes: see Review");
        }
        let games = match self.recent_score().games() {
            0 => {
                return Wording::new(
                    "Play a few games, and the commonest shows here",
                    "No mistakes yet",
                );
            }
            1 => "your last game".to_owned(),
            count => format!("your last {count} games"),
        };
        let Some(mistakes) = &self.mistakes else {
            return Wording::new(format!("Looking at {games}"), "Finding mistakes");
        };
        let Some((kind, count)) = mistakes.commonest() else {
            return Wording::new("No simple slip has cost you a recent game", "No simple mistakes");
        };

        let Wording { long, short } = kind.wording();
        let times = match count {
            1 => "once".to_owned(),
            2 => "twice".to_owned(),
            _ => format!("{count} times"),
        };
        let lesson =
            self.lesson_for_mistake().map(|index| format!("; see {}", self.lesson_name(index)));
        Wording::new(format!("{long} {times} in {games}{}", lesson.unwrap_or_default()), short)
    }
}
