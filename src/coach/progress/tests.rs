//! What is suggested, and what is said, as a player comes along.

use tictactoe::{Level, Mark, Rules, Rung};

use super::{History, Progress, Suggestion, Topic};
use crate::coach::testing::game;
use crate::coach::{MistakeKind, Mistakes};
use crate::play::{Achievement, Cpu, GameRecord, LadderProgress, Player, PuzzleProgress};

fn rung(number: u8) -> Rung {
    Rung::new(number).unwrap()
}

/// Returns a game of classic that the player lost by allowing a fork.
fn loss_to(opponent: Player) -> GameRecord {
    let blank = GameRecord::new(Rules::CLASSIC, [Player::OWNER, opponent], Mark::O);
    GameRecord { game: game("classic: a1 b2 c3 c1 a3 a2 b3"), ..blank }
}

fn progress_with(rules: Rules, games: Vec<GameRecord>) -> Progress {
    let [puzzles, lessons] = [PuzzleProgress::default(), PuzzleProgress::default()];
    let mistakes = Some(Mistakes::in_games(&games));
    let history = History { rules, games, puzzles, lessons, today: "2027-01-02".parse().unwrap() };
    Progress { history, ladder: LadderProgress::default(), mistakes }
}

#[test]
fn doing_what_is_suggested_leads_from_the_mistakes_lesson_to_the_ladder() {
    let mut progress = progress_with(Rules::CLASSIC, vec![loss_to(Level::Hard.into())]);
    let course = progress.course();
    let for_mistake = course.lesson_for(MistakeKind::AllowedFork).unwrap();
    let others = (0..course.lessons.len()).filter(|&index| index != for_mistake);
    for index in [for_mistake].into_iter().chain(others) {
        assert_eq!(progress.suggestion(), Some(Suggestion::Lesson(index)));
        progress.history.lessons.count(Achievement::Lesson(course.lessons[index].id));
    }

    assert_eq!(progress.suggestion(), Some(Suggestion::DailyPuzzle));
    progress.history.puzzles.count(Achievement::DailyPuzzle(progress.history.today));
    assert_eq!(progress.suggestion(), Some(Suggestion::Ladder(Rung::LOWEST)));
    assert_eq!(progress.about(Topic::Puzzles).long, "Daily puzzle streak: 1 day");
}

#[test]
fn nobody_is_sent_to_lessons_that_do_not_suit_them() {
    let mut strong = progress_with(Rules::CLASSIC, Vec::new());
    assert_eq!(strong.suggestion(), Some(Suggestion::Lesson(0)));
    strong.ladder = LadderProgress { rung: rung(7), best: rung(9), wins_in_a_row: 0 };
    assert_eq!(strong.suggestion(), Some(Suggestion::Ladder(rung(7))));

    let misere = progress_with(Rules::MISERE, Vec::new());
    assert_eq!(misere.suggestion(), Some(Suggestion::Ladder(Rung::LOWEST)));
}

#[test]
fn the_path_skips_a_rung_out_of_turn_and_the_results_a_game_at_one_keyboard() {
    let opponents = [3, 9, 4].map(|number| Cpu::Rung(rung(number)));
    let mut games = opponents.map(|cpu| loss_to(Player::Cpu(cpu))).to_vec();
    games.push(loss_to(Player::OWNER));
    let mut progress = progress_with(Rules::CLASSIC, games);
    progress.ladder.rung = rung(2);

    assert_eq!(progress.path(), [4, 3, 2].map(rung));
    assert_eq!(progress.about(Topic::RecentGames).long, "0 won, 3 lost, 0 drawn");
}
