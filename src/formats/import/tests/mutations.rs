//! Fuzz tests: each importer is given valid files with seeded random mutations.

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::records::PLAYOK;
use super::{PSQ, SGF, read_file};
use crate::formats::import::{Imported, full_line, parse_game};

const MUTANTS_PER_SAMPLE: usize = 3_000;

/// Pieces of each format, and terminal control characters. They are separated by `~`.
const FRAGMENTS: &str = "(;~(~)~;~[~]~\\~B[hh]~W[~AB[aa:cc]~SZ[~GM[1]~GM[4]~LB[~FG[~Piskvorky 15x15,~\
    8,8,0~\n~ ~a1~h8~1.~0~99~255~xo.~/~|~---~-+-~#~{~}~\"~:~gomoku:~1-0~\u{e9}~\x1b~\u{202e}~\0";

/// Corrupts a file in one of the ways that editors, networks and people do.
fn mutate(bytes: &mut Vec<u8>, rng: &mut StdRng) {
    let start = rng.random_range(0..=bytes.len());
    let end = rng.random_range(start..=bytes.len().min(start + 8));
    let replacement = match rng.random_range(0..5) {
        0 => Vec::new(),
        1 => bytes[start..end].repeat(2),
        2 => vec![rng.random()],
        3 => FRAGMENTS.split('~').choose(rng).unwrap().into(),
        _ => return bytes.truncate(start),
    };
    bytes.splice(start..end, replacement);
}

/// Checks that each mutant of `sample` gives either a game that survives a round trip, or an error
/// of one printable line. Both must happen, or the mutants are too alike to show anything.
fn assert_survives_damage(sample: &str) {
    parse_game(sample, None).unwrap();
    let mut rng = StdRng::seed_from_u64(1);
    let mut games = 0;
    for _ in 0..MUTANTS_PER_SAMPLE {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..=3) {
            mutate(&mut bytes, &mut rng);
        }

        let mutant = String::from_utf8_lossy(&bytes);
        match read_file(&bytes[..], None) {
            Ok(imported) => {
                let read_back = parse_game(&full_line(&imported), None);
                let read_back = read_back.map(|game| Imported { notes: Vec::new(), ..game });
                let expected = Imported { set_up: 0, notes: Vec::new(), ..imported };
                assert_eq!(read_back, Ok(expected), "{mutant:?}");
                games += 1;
            }
            Err(error) => {
                assert!(!error.is_empty(), "{mutant:?}");
                assert!(error.chars().all(|c| matches!(c, ' '..='~')), "{error:?} for {mutant:?}");
            }
        }
    }
    assert!(0 < games && games < MUTANTS_PER_SAMPLE, "{games} mutants were games");
}

#[test]
fn a_damaged_list_is_a_game_or_a_clear_error() {
    assert_survives_damage("gomoku: h8 h7 i9 g7");
    assert_survives_damage(PLAYOK);
    assert_survives_damage("classic: a1 b2 0-1 resignation [X=Zo\u{eb} (2)] [O=bo]");
    assert_survives_damage("[Event \"club\"]\n1. e5 {centre} d4 (1... e4) 2. a1! 1-0");
}

#[test]
fn a_damaged_diagram_is_a_game_or_a_clear_error() {
    assert_survives_damage("xo./.x./..o");
    assert_survives_damage("X | O |  \n--+---+--\n  | X |  \n--+---+--\n  |   | O");
}

#[test]
fn a_damaged_psq_file_is_a_game_or_a_clear_error() {
    assert_survives_damage(PSQ);
}

#[test]
fn a_damaged_sgf_file_is_a_game_or_a_clear_error() {
    assert_survives_damage(SGF);
    assert_survives_damage("(;SZ[9:7]AB[aa][bb]AW[cc];W[dd])");
}
