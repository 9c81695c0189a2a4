//! The record of finished games.

use chrono::DateTime;

use super::*;
use crate::play::{GameKind, PracticeScope};
use crate::text::line_reader::tests::SavedAs;
use crate::text::time::rfc3339;

fn with_record(lines: &str) -> Scratch {
    Scratch::with([("record.txt", format!("tictactoe record 1\n{lines}"))])
}

/// Reads the record page by page, as the list of past games does.
fn list_games(scratch: &Scratch) -> Vec<GameRecord> {
    let past_games = scratch.store().past_games();
    let mut page = past_games.page(None).unwrap();
    let mut games = page.games;
    while page.older.is_some() {
        page = past_games.page(page.older).unwrap();
        games.append(&mut page.games);
    }
    games
}

#[test]
fn a_line_is_a_whole_game() {
    let scratch = with_record("2026-12-25T09:01:00Z classic random o a1,a2,b1,b2,c1 assisted loss");
    let expected = GameRecord {
        players: [Player::OWNER, Player::from(Level::Random)],
        first_mark: Mark::O,
        assisted: true,
        kind: GameKind::Settled,
        time: "2026-12-25T09:01:00Z".parse().ok(),
        ..classic_game(X_WINS)
    };
    assert_eq!(list_games(&scratch), [expected]);
}

#[test]
fn a_line_may_have_fields_that_this_version_does_not_know() {
    let line = "2026-12-25T09:00:00Z classic easy x a1,a2,b1,b2,c1 assisted";
    let plain = with_record(&format!("{line} win"));
    let later = with_record(&format!("{line} venue=club result=loss mood= win"));
    assert_eq!(list_games(&later), list_games(&plain));
    assert_eq!(later.count_record(), Count { games: 1, unreadable: 0 });
}

#[test]
fn counting_and_listing_agree_on_which_lines_are_games() {
    for (line, is_a_game) in [
        ("2026-12-25T09:00:00Z classic easy x a1,a2,b1,b2,c1 assisted win", true),
        ("yesterday classic easy x a1,a2,b1,b2,c1 assisted win", true),
        ("2026-12-25T09:00:00Z classic easy x a1,??,b1 assisted win", false),
        ("2026-12-25T09:00:00Z classic easy x a1,a2,b1 assisted win", false),
        ("2026-12-25T09:00:00Z classic easy x a1,a1,b1,b2,c1 assisted win", false),
        ("2026-12-25T09:00:00Z classic easy x a1,a2,b1,b2,c1 assisted loss", false),
        ("2026-12-25T09:00:00Z classic easy x a1,a2,b1,b2,c1 assisted win win", false),
        ("2026-12-25T09:00:00Z classic easy x a1,a2,b1,b2,c1 assisted venue=club", false),
    ] {
        let scratch = with_record(line);
        let page = scratch.store().past_games().page(None).unwrap();
        let listed = Count { games: page.games.len() as u64, unreadable: page.unreadable };
        assert_eq!(listed, scratch.count_record(), "{line}");
        assert_eq!(listed.games == 1, is_a_game, "{line}");
        assert_eq!(listed.games + listed.unreadable, 1, "{line}");
    }
}

#[test]
fn a_line_cut_anywhere_costs_only_that_line() {
    let whole = RECORD_1.trim_end();
    let start_of_last_line = whole.rfind('\n').unwrap() + 1;
    for length in start_of_last_line + 1..whole.len() {
        let cut = &whole[..length];
        let scratch = Scratch::with([("record.txt", cut)]);
        scratch.store().add_to_record(&classic_game(X_WINS), None);
        assert_eq!(scratch.count_record(), Count { games: 5, unreadable: 1 }, "{cut}");
    }
}

#[test]
fn pages_give_every_game_once_and_the_newest_first_in_any_encoding() {
    let times: Vec<_> =
        (0..3000).map(|second| DateTime::from_timestamp(second, 0).unwrap()).collect();
    let mut lines = vec![String::from("tictactoe record 1")];
    for &time in &times {
        let time = rfc3339(time);
        lines.push(format!("{time} classic easy x a1,a2,b1,b2,c1 assisted win"));
    }
    let longer_than_a_page = "?".repeat(200_000);
    lines.insert(1500, longer_than_a_page);

    for (saved_as, ending) in SavedAs::ALL.into_iter().zip(["\n", "\r", "\r\n", " # note\r"]) {
        let scratch = Scratch::with([("record.txt", saved_as.bytes_of(&lines.join(ending)))]);
        let listed = list_games(&scratch);
        let oldest_first = listed.iter().rev().map(|record| record.time.unwrap());
        assert!(oldest_first.eq(times.iter().copied()), "{saved_as:?}");
    }
}

#[test]
fn puzzles_draw_on_a_boards_latest_games_however_many_others_came_since() {
    let on_4x4 = "2026-12-25T09:00:00Z 4x4 easy x a1,a2,b1,b2,c1,c2,d1 assisted win\n";
    let on_classic = "2026-12-25T09:00:00Z classic easy x a1,a2,b1,b2,c1 assisted win\n";
    let scratch = with_record(&(on_4x4.repeat(30) + &on_classic.repeat(3000)));
    let practice =
        |practice_scope| scratch.store().practice("4x4".parse().unwrap(), practice_scope)();
    assert_eq!(practice(PracticeScope::Everything).games.len(), 20);
    assert_eq!(practice(PracticeScope::ThisRun).games.len(), 0);
}

#[test]
fn a_game_finished_while_the_record_loads_is_not_counted_twice() {
    let scratch = Scratch::with(FIRST_RELEASE);
    let mut store = scratch.store();
    let record_file = store.record_file().unwrap();
    store.add_to_record(&classic_game(X_WINS), None);

    let (stats, _) = record_file.count_games().unwrap();
    let games: u64 =
        stats.by_opponent().map(|(.., opponent_stats)| opponent_stats.score.games()).sum();
    assert_eq!(games, 5);
}

#[test]
fn the_latest_games_on_a_board_are_found_behind_many_pages_of_others() {
    let line = |board: &str, level: &str| {
        format!("2026-12-25T09:00:00Z {board} {level} x a1,a2 unassisted ending=time loss")
    };
    let wanted = [line("gomoku", "easy"), line("Gomoku", "medium"), line("gomoku", "hard")];
    let others = (line("classic", "random") + "\n").repeat(2_000);
    let scratch =
        with_record(&format!("{}\r\n{others}{}\r{}\n{others}", wanted[0], wanted[1], wanted[2]));

    let opponents = |rules, most| -> Vec<Player> {
        let games = scratch.store().past_games().latest_on(rules, most).unwrap();
        games.iter().map(|record| record.players[1]).collect()
    };
    let newest_first = [Level::Hard, Level::Medium, Level::Easy].map(Player::from);
    assert_eq!(opponents(Rules::GOMOKU, 10), newest_first);
    assert_eq!(opponents(Rules::GOMOKU, 1), newest_first[..1]);
    assert_eq!(opponents(Rules::RENJU, 10), []);
}
