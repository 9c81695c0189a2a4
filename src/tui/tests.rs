use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::testing::Driver;
use crate::ui::{Charset, Palette};

fn stroke(c: char) -> Stroke {
    match c {
        '\x1b' => Stroke::Key(Key::Esc),
        '\r' => Stroke::Key(Key::Enter),
        '\x01'..='\x1a' => Stroke::Ctrl(char::from(c as u8 + b'a' - 1)),
        c => Stroke::Key(Key::Char(c)),
    }
}

/// Each character arrives alone, 30 ms after the last; `_` is a second of silence.
fn decode(text: &str) -> Vec<Input> {
    let (mut decoder, mut now, mut inputs) = (Decoder::default(), Instant::now(), Vec::new());
    for c in text.chars().chain(['_']) {
        now += Duration::from_millis(if c == '_' { 1000 } else { 30 });
        match c {
            '_' => inputs.extend(decoder.expire(now)),
            c => inputs.extend(decoder.feed(stroke(c), now)),
        }
    }
    inputs
}

#[test]
fn keys_are_put_back_together() {
    use Key::{Char, Down, Enter, Esc, F1, Other, Right, Up};
    for (text, keys) in [
        ("\x1b[A", &[Up][..]),
        ("\x1bOB\x1bOM", &[Down, Enter]),
        ("\x1b[1;5Cd", &[Right, Char('d')]),
        ("\x1b_[A", &[Esc, Up]),
        ("[d", &[Char('['), Char('d')]),
        ("\x1b\x1bD", &[Esc, Esc, Char('d')]),
        ("\x1b[11~\x1b[[A\x1b[3~", &[F1, F1, Other]),
        ("\x1b[1_d", &[Char('d')]),
        ("\x1b[200~5\rq_w", &[Char('w')]),
        ("\r\n\n\r\r", &[Enter; 4]),
        ("цФыВі", &['w', 'a', 's', 'd', 's'].map(Char)),
        ("\x04\x13", &[Other, Other]),
    ] {
        assert_eq!(decode(text), Vec::from_iter(keys.iter().copied().map(Input::Key)), "{text:?}");
    }
}

#[test]
fn a_split_click_is_a_click_and_ctrl_c_works_inside_anything() {
    assert_eq!(
        decode("\x1b[<0;12;5M\x1b[<0;12;5m\x1b[<0;0;0M"),
        [Input::Click(Position::new(11, 4))]
    );
    for text in ["\x1b\x03", "\x1b[1\x03", "\x1b[200~\x03"] {
        assert_eq!(decode(text), [Input::Interrupt], "{text:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// A terminal that is sent only the differences ends up showing the whole frame.
    #[test]
    fn the_painted_screen_is_the_drawn_one(
        board in prop::sample::select(vec!["classic", "ultimate", "gomoku"]),
        (width, height) in (20..100_u16, 8..36_u16),
        keys in "[wasd\r\r1-9ue?]{60}",
    ) {
        let theme = Theme { charset: Charset::Unicode, palette: Palette::Basic };
        let mut console = Console::new(Driver::two_players(board).app, theme, Mouse::Captured);
        let mut terminal = vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0);
        console.resize(Size::new(width, height), Size::MAX, Instant::now());
        for key in keys.chars() {
            console.strike(stroke(key), Instant::now());
            terminal.process(console.output().as_bytes());
            let cursor = console.draw().cursor;
            prop_assert_eq!(terminal.screen().cursor_position(), (cursor.y, cursor.x));
            for at in console.canvas.area.positions() {
                let (drawn, shown) = (&console.canvas[at], terminal.screen().cell(at.y, at.x).unwrap());
                prop_assert_eq!(drawn.symbol().trim(), shown.contents().trim());
                prop_assert_eq!(drawn.modifier.contains(Modifier::REVERSED), shown.inverse());
                if drawn.symbol() != " " {
                    prop_assert_eq!(drawn.modifier.contains(Modifier::BOLD), shown.bold());
                    prop_assert_eq!(drawn.fg == Color::Reset, shown.fgcolor() == vt100::Color::Default);
                }
            }
        }
    }
}
