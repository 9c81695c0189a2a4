mod copies;
mod faults;

use std::fs;

use tempfile::TempDir;
use tictactoe::{Level, Mark, Rules};

use super::*;
use crate::play::{PlayAs, Player, Recall, Seat};
use crate::text::line_reader::Encoding;
use crate::text::notation::replay;

/// Files as the first release wrote them. They must never be edited, and must always load.
const VERSION_1: [(&str, &str); 3] = [
    ("settings.txt", include_str!("../../../tests/fixtures/version-1/settings.txt")),
    ("game.txt", include_str!("../../../tests/fixtures/version-1/game.txt")),
    ("record.txt", include_str!("../../../tests/fixtures/version-1/record.txt")),
];

const GAME_VERSION_2: &str = include_str!("../../../tests/fixtures/version-2/game.txt");

struct Scratch(TempDir);

impl Scratch {
    fn with(files: impl IntoIterator<Item = (&'static str, impl AsRef<[u8]>)>) -> Self {
        let scratch = Self::empty();
        for (name, content) in files {
            fs::write(scratch.0.path().join(name), content).unwrap();
        }
        scratch
    }

    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn store(&self) -> Store {
        Store::new(Some(Folder::at(self.0.path().into())))
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The number of games, and of unreadable lines.
    fn games(&self) -> (u64, u64) {
        let (record, unreadable) = self.store().journal().unwrap().tally().unwrap();
        (record.tallies().map(|(.., tally)| tally.score.games()).sum(), unreadable.count)
    }
}

fn record(moves: &str) -> GameRecord {
    let game = replay(Rules::CLASSIC, moves).unwrap();
    GameRecord { game, ..GameRecord::new(Rules::CLASSIC, [Player::LOCAL, Player::LOCAL], Mark::X) }
}

fn write_each_file(store: &mut Store) {
    store.save_setting(Setting::Level(Level::Easy));
    store.save_game(record("b2"));
    store.add_to_record(&record("a1 a2 b1 b2 c1"));
}

fn assert_holds_version_1(scratch: &Scratch) {
    let mut store = scratch.store();
    let settings =
        Settings { level: Level::Hard, play_as: PlayAs::Alternate, rules: Rules::MISERE };
    assert_eq!(store.settings(), settings);
    let unfinished = GameRecord {
        players: [Player::LOCAL, Player::Cpu(Level::Medium)],
        first_mark: Mark::O,
        undone: vec!["b1".parse().unwrap(), "c1".parse().unwrap()],
        assisted: true,
        ..record("b2 a1 c3")
    };
    assert_eq!(store.unfinished(), [unfinished]);
    let (stats, unreadable) = store.journal().unwrap().tally().unwrap();
    let found = stats.tallies().map(|(rules, opponent, tally)| {
        let [won, lost] = Seat::BOTH.map(|seat| tally.score.wins(seat));
        format!("{rules} {opponent} {won} {lost} {} {}", tally.score.draws(), tally.assisted)
    });
    let rows = [
        "classic random 1 1 0 1",
        "classic two-player 0 0 1 0",
        "misere hard 0 1 0 0",
        "7x6k4 friend 1 0 0 0",
    ];
    assert_eq!((Vec::from_iter(found), unreadable.count), (rows.map(String::from).into(), 0));
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn version_1_loads_whole_from_any_editor_and_can_be_added_to() {
    let edits: [fn(&str) -> String; 6] = [
        str::to_owned,
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r"),
        |text| text.trim_end().into(),
        |text| format!("# mine\n{}# the end", text.replace('\n', " # note\n")),
        |text| format!("\n{}", text.to_uppercase().replace(' ', " \t").replace('\n', " \n\n")),
    ];
    for encoding in [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be] {
        for edit in edits {
            let scratch =
                Scratch::with(VERSION_1.map(|(name, text)| (name, encoding.encode(&edit(text)))));
            assert_holds_version_1(&scratch);
            write_each_file(&mut scratch.store());
            let mut store = scratch.store();
            assert_eq!(
                (store.settings().level, store.unfinished()),
                (Level::Easy, vec![record("b2")])
            );
            assert_eq!(scratch.games(), (6, 0));
            let settings = String::from_utf8(scratch.read("settings.txt")).unwrap();
            assert_eq!(settings.contains("# mine\n"), edit("").contains("# mine"));
        }
    }
}

#[test]
fn a_game_of_version_1_in_any_order_becomes_version_2_beside_another_board() {
    let mut lines = Vec::from_iter(VERSION_1[1].1.lines());
    lines[1..].reverse();
    let scratch = Scratch::with([("game.txt", lines.join("\n"))]);
    let gomoku = GameRecord { game: replay(Rules::GOMOKU, "h8 i9").unwrap(), ..record("") };
    scratch.store().save_game(gomoku.clone());
    assert!(
        String::from_utf8(scratch.read("game.txt")).unwrap().lines().eq(GAME_VERSION_2.lines())
    );

    let classic = Scratch::with(VERSION_1).store().unfinished().remove(0);
    assert_eq!(
        Scratch::with([("game.txt", GAME_VERSION_2)]).store().unfinished(),
        [gomoku, classic]
    );
}

#[test]
fn a_changed_setting_leaves_the_others_as_they_were_written() {
    let scratch = Scratch::with(VERSION_1);
    scratch.store().save_setting(Setting::Level(Level::Easy));
    let text = String::from_utf8(scratch.read("settings.txt")).unwrap();
    assert!(text.lines().eq(VERSION_1[0].1.replace("hard", "easy").lines()));
}

#[test]
fn pages_give_every_game_once_and_newest_first_in_any_encoding() {
    let line = |second| {
        format!(
            "2026-12-25T09:{:02}:{:02}Z classic easy x a1,a2,b1,b2,c1 assisted win",
            second / 60,
            second % 60
        )
    };
    for (encoding, ending) in
        [(Encoding::Utf8, "\n"), (Encoding::Utf16Be, "\r\n"), (Encoding::Utf16Le, " # x\r")]
    {
        let lines =
            (0..3000).map(|second| if second == 1500 { "?".repeat(200_000) } else { line(second) });
        let text =
            format!("\u{feff}tictactoe record 1\n{}", crate::text::words::joined(lines, ending));
        let scratch = Scratch::with([("record.txt", encoding.encode(&text))]);
        let page = |end| scratch.store().past_games().page(end).unwrap();
        let pages =
            std::iter::successors(Some(page(None)), |newer| newer.older.map(Some).map(page));
        let times = Vec::from_iter(pages.flat_map(|page| page.games).map(|record| record.time));
        assert!(times.len() == 2999 && times.is_sorted_by(|a, b| a > b), "{encoding:?}");
    }
}

#[test]
fn puzzle_progress_of_version_1_loads_and_is_added_to() {
    let sample = include_str!("../../../tests/fixtures/version-1/puzzles.txt");
    let scratch = Scratch::with([("puzzles.txt", sample)]);
    let progress = scratch.store().practice(Rules::GOMOKU, Recall::Everything)().progress;
    assert_eq!((progress.solved, progress.revisited.len()), (5, 2));
    scratch.store().count_puzzle(Rules::CLASSIC, None);
    assert_eq!(scratch.read("puzzles.txt"), sample.replace("solved 1", "solved 2").as_bytes());
}

#[test]
fn puzzles_draw_on_a_boards_latest_games_however_many_others_came_since() {
    let line = |board, moves| format!("2026-12-25T09:00:00Z {board} easy x {moves} assisted win\n");
    let (old, since) = (line("4x4", "a1,a2,b1,b2,c1,c2,d1"), line("classic", "a1,a2,b1,b2,c1"));
    let text = format!("tictactoe record 1\n{}{}", old.repeat(30), since.repeat(3000));
    let scratch = Scratch::with([("record.txt", text)]);
    let games = |recall| scratch.store().practice("4x4".parse().unwrap(), recall)().games.len();
    assert_eq!([Recall::Everything, Recall::ThisRun].map(games), [20, 0]);
}

#[test]
fn tables_of_version_1_load_whole_and_one_server_has_them_at_a_time() {
    let sample = include_str!("../../../tests/fixtures/version-1/tables.txt");
    let (scratch, copy) = (Scratch::with([("tables.txt", sample)]), Scratch::empty());
    let tables = scratch.store().tables();
    assert_eq!(tables[0].holders[1].as_ref().unwrap().name.to_string(), "Jos\u{e9} (2)");
    assert_eq!((tables[0].series.game().moves().len(), tables[0].series.score.draws()), (3, 2));
    copy.store().save_tables(&tables).unwrap();
    assert_eq!(copy.read("tables.txt"), sample.as_bytes());

    let claim = scratch.store().claim_tables().unwrap();
    assert!(claim.is_some() && scratch.store().claim_tables().is_err());
}

#[test]
fn a_blank_file_is_an_empty_one() {
    for blank in ["", "\n", "\u{feff}", " \r\n\r\n", "# nothing yet"] {
        let scratch = Scratch::with(VERSION_1.map(|(name, _)| (name, blank)));
        let mut store = scratch.store();
        assert_eq!((store.settings(), store.unfinished(), scratch.games()), Default::default());
        write_each_file(&mut store);
        assert_eq!((scratch.games(), store.take_notices()), ((1, 0), Vec::new()), "{blank:?}");
    }
}

#[test]
fn a_game_finished_while_the_record_loads_is_not_counted_twice() {
    let scratch = Scratch::with(VERSION_1);
    let mut store = scratch.store();
    let journal = store.journal().unwrap();
    store.add_to_record(&record("a1 a2 b1 b2 c1"));
    assert_eq!(journal.tally().unwrap().0.tallies().map(|(.., t)| t.score.games()).sum::<u64>(), 5);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_written_through() {
    let (scratch, elsewhere) = (Scratch::empty(), Scratch::with([VERSION_1[0]]));
    for (name, _) in VERSION_1 {
        std::os::unix::fs::symlink(elsewhere.0.path().join(name), scratch.0.path().join(name))
            .unwrap();
    }
    let mut store = scratch.store();
    write_each_file(&mut store);
    assert_eq!(
        (elsewhere.store().settings().level, elsewhere.store().unfinished().len()),
        (Level::Easy, 1)
    );
    store.forget_game(Rules::CLASSIC);
    assert_eq!((elsewhere.store().unfinished(), elsewhere.games()), (Vec::new(), (1, 0)));
    assert!(VERSION_1.iter().all(|(name, _)| scratch.0.path().join(name).is_symlink()));
}

#[test]
fn a_line_of_the_record_is_a_whole_game() {
    let (scratch, mut games) = (Scratch::with(VERSION_1), Vec::new());
    scratch.store().journal().unwrap().for_each(|game| games.push(game)).unwrap();
    let expected = GameRecord {
        players: [Player::LOCAL, Player::Cpu(Level::Random)],
        first_mark: Mark::O,
        assisted: true,
        kind: crate::play::GameKind::Settled,
        time: humantime::parse_rfc3339("2026-12-25T09:01:00Z").ok(),
        ..record("a1 a2 b1 b2 c1")
    };
    assert_eq!(games[1], expected);
}

#[test]
fn a_missing_optional_field_takes_its_default() {
    let scratch = Scratch::with([
        ("settings.txt", "tictactoe settings 1\nlevel easy"),
        ("game.txt", "tictactoe game 1\nboard classic\nopponent two-player\nyou x\nmoves b2"),
    ]);
    let mut store = scratch.store();
    assert_eq!(store.settings(), Settings { level: Level::Easy, ..Settings::default() });
    assert_eq!(store.unfinished(), [record("b2")]);
}
