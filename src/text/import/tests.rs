use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,12\n8,7,0\n9,9,340\n5row.exe\nother.zip\n-1\n0,Freestyle\n";
const SGF: &str = "(;GM[4]SZ[15]C[a \\] and (; inside]\n;B[hh]LB[ih:a](;W[hg];B[ii])(;W[aa]))";

fn read(text: &str) -> Result<String, String> {
    read_game(text, None).map(|imported| share_line(&imported.game))
}

#[test]
fn every_form_gives_the_same_game_however_it_was_saved() {
    for text in [
        "gomoku: h8 h7 i9",
        "Gomoku:h8,h7,i9",
        "# a note\nh8h7i9",
        "h8_h7_i9 # and so on",
        "h8-h7-i9 X wins",
        "8h 7h 9i",
        "```\ngomoku h8 h7 i9\n```",
        "\"15x15: 1 h8 2 h7 3 i9\"",
        "X: h8\nO: h7\nX:i9",
        "h8 ; h7 ; i9",
        "h8; h7; i9 ; the rest is lost",
        "1. h8 2. h7 3. i9",
        "1) h8!? {the centre}\n2) h7 (2. a1 (2. a2))\n3) i9 1/2-1/2",
        "[Event \"a ] b\"]\n\n1.h8 h7 2.i9# 1-0",
        "1. h8 1... h7 2. i9 *",
        PSQ,
        SGF,
        "(\n;GM[1] ;B[hh] ;W[hg] ;B[ii] ) B+R",
    ] {
        let cased = [text.into(), text.to_uppercase(), text.to_lowercase()];
        let spaced =
            [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff} {text}\n\n")];
        for variant in cased.into_iter().chain(spaced) {
            let units = || "\u{feff}".encode_utf16().chain(variant.encode_utf16());
            let little_endian = units().flat_map(u16::to_le_bytes).collect();
            let big_endian = units().flat_map(u16::to_be_bytes).collect();
            for bytes in [variant.as_bytes().to_vec(), little_endian, big_endian] {
                let game = read_file(&bytes[..], None).map(|it| share_line(&it.game));
                assert_eq!(game.as_deref(), Ok("gomoku: h8 h7 i9"), "{bytes:?}");
            }
        }
    }
}

#[test]
fn the_board_is_the_texts_or_the_flags_or_the_first_that_fits() {
    for (text, flag, expected) in [
        ("a1 b2", None, "classic"),
        ("e5 d4", None, "ultimate"),
        ("a1 b1 a2 b2 a3 c3", None, "gomoku"),
        ("t20", None, "20x20k5"),
        ("a1 b2", Some("misere"), "misere"),
        ("4x4: a1", Some("misere"), "4x4"),
        (PSQ, Some("classic"), "gomoku"),
        (PSQ, Some("15x15k6"), "15x15k6"),
        ("(;SZ[9:7];B[aa])", None, "9x7k5"),
        ("(;SiZe[19];Black[aa])", None, "19x19k5"),
        ("x../.o./...", Some("misere"), "misere"),
    ] {
        let game = read_game(text, flag.map(|name| name.parse().unwrap())).unwrap().game;
        assert_eq!(game.rules().to_string(), expected, "{text}");
    }
    assert!(read_line("d4", None).is_err(), "a bare list stays classic for analyze");
}

#[test]
fn a_position_is_set_up_and_its_line_comes_last() {
    for (text, line, set_up) in [
        ("xo./.x./..o", "classic: a1 b1 b2 c3", 4),
        ("X O .\n. X .\n. . O", "classic: a1 b1 b2 c3", 4),
        ("xxx/oo./xo.", "classic: b1 b2 c1 b3 a3 a2 a1", 7),
        ("(;AB[hh][aa]AW[bb];W[cc])", "gomoku: a1 b2 h8 c3", 3),
    ] {
        let imported = read_game(text, None).unwrap();
        assert_eq!((share_line(&imported.game), imported.set_up), (line.into(), set_up));
    }
}

#[test]
fn a_label_in_another_encoding_swallows_no_move() {
    let imported = read_file(&b"(;SZ[15];B[hh]LB[ih:\x95\\];W[hg])"[..], None).unwrap();
    assert_eq!(imported.game.moves().len(), 2);
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "no moves"),
        ("h8 h9 h8", "move 3, \"h8\": H8 is taken (read as gomoku)"),
        ("classic: a1 b1 a2 b2 a3 c3", "move 6, \"c3\": "),
        ("a1 \x1b]0;x b2", "move 2, \"\\u{1b}]0\""),
        ("1. a1 b1 2. a2 3. a3", "move 4, \"3.\": its number does not follow on"),
        ("X: a1 X: b2", "move 2, \"X:\""),
        ("a1 1-0 b2", "move 2, \"1-0\""),
        ("a1 {b2", "lacks its closing }"),
        ("h8h7i9\ng8g7j9", "2 games"),
        ("classic: a1\nclassic: b2", "2 games"),
        ("xx./.x./...", "3 X and 0 O"),
        ("xo./.x/..o", "row 2 has 2 squares"),
        ("xxx/ooo/...", "no game reaches"),
        ("ultimate: x../.../...", "give the moves"),
        ("gomoku: x../.../...", "headed gomoku"),
        ("Piskvorky 30x30, 1:1, 0\n1,1,0", "a side must be 3 to 20"),
        ("Piskvorky 15x15\n8,8,0\n8;9;0\n7,7,0", "move 2, \"8;9;0\""),
        ("Piskvorky 15x15\n8,8,0\n8,", "move 2, \"8,\""),
        ("(;GM[2];B[aa])", "another game"),
        ("(;W[aa])", "Black opens"),
        ("(;B[aa];W[])", "move 2, \"W[]\": it is a pass"),
        ("(;SZ[15];B[aa];W[tt])", "move 2"),
        ("(;B[aa];AE[aa])", "lifted"),
        ("(;B[aa]oops;W[bb])", "not valid SGF"),
        ("(;B[aa];W[bb]", "not valid SGF"),
        ("(;B[aa])(;B[bb])", "2 games"),
        (&"(;".repeat(1001), "1,000 levels"),
        (&format!("a1 {}", "(".repeat(1001)), "1,000 levels"),
        (&format!("({})", ";".repeat(500_000)), "over 2000 nodes"),
        (&" ".repeat(LARGEST + 1), "1 MiB"),
    ] {
        let fault = read(text).unwrap_err();
        assert!(fault.contains(cause), "{fault} for {}", quoted(text));
    }
    assert!(read_file(std::io::repeat(b' '), None).unwrap_err().contains("1 MiB"));
    assert!(read(&format!("(;B[aa]{}{}", "(;".repeat(999), ")".repeat(1000))).is_ok());
}

fn boards() -> impl Strategy<Value = Rules> {
    let names = ["classic", "misere", "4x4", "ultimate", "gomoku", "7x6k4", "20x3k3", "20x20k5"];
    prop::sample::select(names.map(|name| name.parse().unwrap()).to_vec())
}

fn scraps() -> impl Strategy<Value = String> {
    let scraps = "(;|(|)|;|[|]|\\|B[hh]|W[|AB[aa:cc]|SZ[|GM[1]|GM[4]|LB[|FG[|Piskvorky 15x15,|8,8,0|\n| |\
        a1|h8|1.|0|99|255|xo.|/|#|{|}|\"|:|gomoku:|1-0|\u{e9}|\x1b|\u{202e}|\0";
    let scrap = prop::sample::select(Vec::from_iter(scraps.split('|')));
    prop::collection::vec(scrap, 0..16).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_input_panics_and_a_fault_is_one_printable_line(
        start in prop::sample::select(vec!["", "", "(;", PSQ, SGF]),
        (cut, scraps, noise) in (any::<Index>(), scraps(), prop::collection::vec(any::<u8>(), 0..4)),
    ) {
        let (before, after) = start.split_at(cut.index(start.len() + 1));
        for middle in [scraps.as_bytes(), &noise] {
            let bytes = [before.as_bytes(), middle, after.as_bytes()].concat();
            let fault = read_file(&bytes[..], None).err().unwrap_or_default();
            prop_assert!(fault.chars().all(|c| matches!(c, ' '..='~')), "{fault:?}");
        }
    }

    #[test]
    fn what_we_write_we_read_back(rules in boards(), picks in prop::collection::vec(any::<Index>(), 1..60)) {
        let mut game = Game::new(rules);
        for pick in picks {
            let moves = Vec::from_iter(game.legal_moves());
            game = if moves.is_empty() { break } else { game.after(*pick.get(&moves)).unwrap() };
        }
        prop_assert_eq!(read_game(&share_line(&game), Some(Rules::MISERE)), Ok(Imported { game, set_up: 0 }));
    }
}
