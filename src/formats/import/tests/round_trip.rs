//! Round-trip tests: whatever we write parses back to the same game, for seeded games on every kind
//! of board.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tictactoe::{Game, Mark, Rules, Square};

use crate::formats::export::{Layout, sgf};
use crate::formats::import::positions::set_up::SetUp;
use crate::formats::import::{
    Collection, Conclusion, ForbiddenMove, Imported, Names, WrittenName, full_line, parse_game,
    share_line,
};
use crate::play::{Cause, Decision};

const GAMES: usize = 1_000;
const BOARDS: &str = "classic misere 4x4 ultimate ultimate-most gomoku 7x6k4 20x3k3 20x20k5 9x7k5 \
    19x19k5 9x9k4 standard standard20 renju renju7 renju8 caro caro-free9";

/// Pieces of names that look like moves, results, causes, tags and SGF. They are separated by `~`.
const FRAGMENTS: &str = "a1~ ~1-0~time~X~o~.~'~_~-~(2)~[O=~]~#~;~\"~Zo\u{eb}~\u{674e}~\u{130}~4x4~\x1b~\
    \\~];B[aa~(;CA[Big5~)~{~:~\n~\u{202e}~e\u{301}";

pub fn random_text(rng: &mut StdRng) -> String {
    let scraps: Vec<&str> = FRAGMENTS.split('~').collect();
    let count = rng.random_range(0..6);
    scraps.sample(rng, count).copied().collect()
}

fn random_moves(rules: Rules, rng: &mut StdRng) -> Game {
    let squares: Vec<Square> = rules.squares().collect();
    let mut game = Game::new(rules);
    for _ in 0..rng.random_range(1..120) {
        game = game.after(*squares.choose(rng).unwrap()).unwrap_or(game);
    }
    game
}

pub fn random_game(rng: &mut StdRng) -> Imported {
    let rules: Rules = BOARDS.split(' ').choose(rng).unwrap().parse().unwrap();
    let mut imported = Imported::from(random_moves(rules, rng));
    let [x, o] = [random_text(rng), random_text(rng)].map(|text| WrittenName::new(&text));
    imported.names = Names { x, o };
    let Some(mover) = imported.game.to_move() else {
        return imported;
    };

    let endings = [
        None,
        Some(Conclusion::without_cause(None)),
        Some(Conclusion::without_cause(Some(mover))),
        Some(Decision::AGREED_DRAW.into()),
        Some(Decision::lost_by(mover, Cause::Time).into()),
        Some(Decision::lost_by(Mark::X, Cause::Resignation).into()),
        Some(Decision::lost_by(Mark::O, Cause::Abandoned).into()),
    ];
    imported.ending = *endings.choose(rng).unwrap();
    let foul_at = |square| Some(ForbiddenMove { square, kind: imported.game.foul_at(square)? });
    if mover == Mark::X
        && let Some(foul) = rules.squares().find_map(foul_at)
    {
        imported.foul = Some(foul);
        imported.ending = Some(Conclusion::FOUL);
    }
    imported
}

fn random_games(rng: &mut StdRng) -> Vec<Imported> {
    let games: Vec<Imported> = (0..GAMES).map(|_| random_game(rng)).collect();
    assert!(games.iter().any(|game| game.foul.is_some()));
    games
}

fn assert_reads_back(text: &str, games: &[Imported]) {
    let collection = Collection::read_file(text.as_bytes(), Some(Rules::MISERE)).unwrap();
    assert_eq!(collection.count(), games.len());
    for (index, game) in games.iter().enumerate() {
        let read = collection.game(index).map(|read| Imported { notes: Vec::new(), ..read });
        assert_eq!(read.as_ref(), Ok(game), "{}", full_line(game));
    }
}

#[test]
fn lines_read_back_as_the_same_games_with_their_names_and_endings() {
    let games = random_games(&mut StdRng::seed_from_u64(1));
    let lines: Vec<String> = games.iter().map(full_line).collect();
    assert_reads_back(&lines.join("\n"), &games);

    for game in games {
        let shared = parse_game(&share_line(&game), None).unwrap();
        assert_eq!((shared.moves(), shared.ending), (game.moves(), game.ending));
    }
}

#[test]
fn sgf_reads_back_as_the_same_games_and_a_strict_parser_takes_it() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut games = random_games(&mut rng);
    let mut text = String::new();
    for game in &mut games {
        game.set_up = rng.random_range(0..6).min(game.game.moves().len());
        text += &sgf(game, Layout::MovePerLine);
    }
    assert_reads_back(&text, &games);
    assert_eq!(sgf_parse::parse(&text).unwrap().len(), GAMES);
}

#[test]
fn a_position_that_a_game_has_reached_can_be_set_up_from_reading_order() {
    let mut rng = StdRng::seed_from_u64(3);
    for board in ["classic", "misere", "4x4", "standard7", "renju7", "renju9", "caro7"] {
        let rules: Rules = board.parse().unwrap();
        for _ in 0..200 {
            let game = random_moves(rules, &mut rng);
            let mut set_up = SetUp::in_turn(game.moves());
            set_up.x.sort_unstable();
            set_up.o.sort_unstable();

            let line = full_line(&Imported::from(game.clone()));
            let made_up = set_up.play(rules).expect(&line);
            assert!(rules.squares().all(|at| made_up.mark_at(at) == game.mark_at(at)), "{line}");
        }
    }
}
