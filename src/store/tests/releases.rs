//! What a release stored loads with nothing lost, even after an editor has saved it again.

use tictactoe::{Level, Mark, Rules};

use super::*;
use crate::play::{Achievement, PlayAs, PracticeScope, Seat, Settings};
use crate::text::line_reader::tests::SavedAs;

/// The unfinished game in [`GAME_1`].
fn game_of_the_first_release() -> GameRecord {
    GameRecord {
        players: [Player::OWNER, Player::from(Level::Medium)],
        first_mark: Mark::O,
        undone: vec!["b1".parse().unwrap(), "c1".parse().unwrap()],
        assisted: true,
        ..classic_game("b2 a1 c3")
    }
}

fn assert_holds_the_first_release(scratch: &Scratch) {
    let mut store = scratch.store();
    let settings = store.settings();
    assert_eq!(settings.level, Level::Hard.into());
    assert_eq!(settings.play_as, PlayAs::Alternate);
    assert_eq!(settings.rules, Rules::MISERE);
    assert_eq!(store.unfinished(), [game_of_the_first_release()]);

    let (stats, skipped) = store.record_file().unwrap().count_games().unwrap();
    let mut rows = Vec::new();
    for (rules, opponent, opponent_stats) in stats.by_opponent() {
        let [won, lost] = Seat::BOTH.map(|seat| opponent_stats.score.wins(seat));
        let drawn = opponent_stats.score.draws();
        rows.push(format!(
            "{rules} {opponent} {won}-{lost}-{drawn}, {} assisted",
            opponent_stats.assisted
        ));
    }
    let expected = [
        "classic random 1-1-0, 1 assisted",
        "classic two-player 0-0-1, 0 assisted",
        "misere hard 0-1-0, 0 assisted",
        "7x6k4 friend 1-0-0, 0 assisted",
    ];
    assert_eq!(rows, expected);
    assert_eq!(skipped.count, 0);
    assert!(store.take_notices().is_empty());
}

#[test]
fn the_first_release_loads_whole_from_any_editor_and_can_be_added_to() {
    let edits: [fn(&str) -> String; 6] = [
        |text| text.to_owned(),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.trim_end().to_owned(),
        |text| format!("# mine\n{}# the end", text.replace('\n', " # note\n")),
        |text| format!("\n{}", text.to_uppercase().replace(' ', " \t").replace('\n', " \n\n")),
    ];
    for saved_as in SavedAs::ALL {
        for edit in edits {
            let files = FIRST_RELEASE.map(|(name, text)| (name, saved_as.bytes_of(&edit(text))));
            let scratch = Scratch::with(files);
            assert_holds_the_first_release(&scratch);

            write_each_file(&mut scratch.store());
            assert_holds_what_was_written(&mut scratch.store());
            assert_eq!(scratch.count_record(), Count { games: 6, unreadable: 0 });
        }
    }
}

#[test]
fn a_game_of_version_1_in_any_order_is_rewritten_beside_another_board() {
    let mut lines: Vec<_> = GAME_1.lines().collect();
    lines[1..].reverse();
    let scratch = Scratch::with([("game.txt", lines.join("\n"))]);
    let mut gomoku = classic_game("");
    gomoku.game = replay(Rules::GOMOKU, "h8 i9").unwrap();

    scratch.store().save_game(SavedGame::new(gomoku.clone()));

    let expected = [gomoku, game_of_the_first_release()];
    assert_eq!(scratch.store().unfinished(), expected);
    assert_eq!(Scratch::with([("game.txt", GAME_2)]).store().unfinished(), expected);
    scratch.assert_has_games_of(GAME_2);
}

#[test]
fn a_game_of_version_4_has_its_id() {
    let sample = include_str!("../../../tests/fixtures/version-4/game.txt");
    let games = Scratch::with([("game.txt", sample)]).store().saved_games();
    assert_eq!(games[0].id.to_string(), "5d1c0f3a9be24477");
    assert_eq!(games[0].record.game, classic_game("b2 a1 c3").game);
}

#[test]
fn a_changed_setting_leaves_the_others_as_they_were_written() {
    let scratch = Scratch::with(FIRST_RELEASE);
    scratch.store().save_setting(Setting::Level(Level::Easy.into()));
    let expected =
        "tictactoe settings 2\nlevel easy\nplay-as alternate\nboard misere\nclock none\nbell on";
    assert!(scratch.text_of("settings.txt").lines().eq(expected.lines()));
    assert_ne!(scratch.store().settings(), Settings::default());
}

#[test]
fn puzzle_progress_of_version_1_loads_and_is_added_to() {
    let scratch = Scratch::with([("puzzles.txt", PUZZLES_1)]);
    let practice = scratch.store().practice(Rules::GOMOKU, PracticeScope::Everything)();
    assert_eq!(practice.progress.solved, 5);
    assert_eq!(practice.progress.revisited.len(), 2);

    scratch.store().achieve(Rules::CLASSIC, Achievement::NewPuzzle);
    let migrated = PUZZLES_1.replace("puzzles 1", "puzzles 2");
    assert_eq!(scratch.text_of("puzzles.txt"), migrated.replace("solved 1", "solved 2"));
}

#[test]
fn puzzle_progress_of_version_2_has_its_lessons_and_its_run_of_days() {
    let scratch = Scratch::with([("puzzles.txt", PUZZLES_2)]);
    let progress = scratch.store().puzzle_progress(Rules::GOMOKU);
    assert!(progress.has_done("open-three") && progress.was_offered_lessons);

    let next_day = "2027-01-03".parse().unwrap();
    scratch.store().achieve(Rules::GOMOKU, Achievement::DailyPuzzle(next_day));
    let longer = PUZZLES_2.replace("01-02", "01-03").replace("row 3", "row 4");
    assert_eq!(scratch.text_of("puzzles.txt"), longer);
}
