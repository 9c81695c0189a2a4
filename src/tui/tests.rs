use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::*;
use crate::app::testing::Driver;
use crate::ui::{Charset, Palette, Theme};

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
        let mut console = Console::new(Driver::two_players(board).app, Display::new(theme, Mouse::Captured));
        let mut terminal = vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0);
        console.resize(Size::new(width, height), Size::MAX, Instant::now());
        for key in keys.chars() {
            console.strike(stroke(key), Instant::now());
            terminal.process(console.output().as_bytes());
            let mut drawn = Terminal::new(TestBackend::new(width, height)).unwrap();
            drawn.draw(|frame| drop(ui::render(&console.app, theme, frame))).unwrap();
            let cursor = drawn.get_cursor_position().unwrap();
            prop_assert_eq!(terminal.screen().cursor_position(), (cursor.y, cursor.x));
            let buffer = drawn.backend().buffer();
            for at in buffer.area.positions() {
                let (drawn, shown) = (&buffer[at], terminal.screen().cell(at.y, at.x).unwrap());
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

/// The bytes for each of a series of frames that show one span.
fn bytes_for<const N: usize>(frames: [Span; N]) -> [String; N] {
    let mut backend = backend::AnsiBackend::default();
    backend.size = Size::new(8, 1);
    let Ok(mut terminal) = Terminal::new(backend);
    frames.map(|span| {
        let Ok(_) = terminal.draw(|frame| {
            frame.render_widget(span, frame.area());
            frame.set_cursor_position((0, 0));
        });
        std::mem::take(&mut terminal.backend_mut().output)
    })
}

#[test]
fn every_colour_and_modifier_has_its_own_code() {
    use Color::*;
    let colours = [
        (Black, "30", "40"),
        (Red, "31", "41"),
        (Green, "32", "42"),
        (Yellow, "33", "43"),
        (Blue, "34", "44"),
        (Magenta, "35", "45"),
        (Cyan, "36", "46"),
        (Gray, "37", "47"),
        (DarkGray, "90", "100"),
        (LightRed, "91", "101"),
        (LightGreen, "92", "102"),
        (LightYellow, "93", "103"),
        (LightBlue, "94", "104"),
        (LightMagenta, "95", "105"),
        (LightCyan, "96", "106"),
        (White, "97", "107"),
        (Indexed(200), "38;5;200", "48;5;200"),
        (Rgb(1, 2, 3), "38;2;1;2;3", "48;2;1;2;3"),
    ];
    let plain = Style::new();
    let coloured = colours.map(|(colour, fg, bg)| [(plain.fg(colour), fg), (plain.bg(colour), bg)]);
    let modified = [
        (plain.bold(), "1"),
        (plain.dim(), "2"),
        (plain.italic(), "3"),
        (plain.underlined(), "4"),
        (plain.slow_blink(), "5"),
        (plain.rapid_blink(), "6"),
        (plain.reversed(), "7"),
        (plain.hidden(), "8"),
        (plain.crossed_out(), "9"),
    ];
    for (style, code) in coloured.into_iter().flatten().chain(modified) {
        let expected = format!("\x1b[1;1H\x1b[0;{code}mx\x1b[0m\x1b[1;1H");
        assert_eq!(bytes_for([Span::styled("x", style)]), [expected]);
    }
}

#[test]
fn a_space_keeps_a_style_that_shows_and_an_unchanged_frame_costs_nothing() {
    let space = Span::styled(" ", Style::new().on_red().underlined());
    assert_eq!(
        bytes_for([space.clone(), space, Span::raw(" ")]),
        ["\x1b[1;1H\x1b[0;4;41m \x1b[0m\x1b[1;1H", "", " \x1b[1;1H"]
    );
}

#[test]
fn what_follows_a_wide_glyph_lands_in_its_own_column() {
    let texts = ["a\u{65e5}b\u{672c}c", "\u{65e5}\u{672c}xy", "abcdefgh", "\u{65e5}", "a"];
    let mut terminal = vt100::Parser::default();
    for (text, bytes) in texts.into_iter().zip(bytes_for(texts.map(Span::raw))) {
        terminal.process(bytes.as_bytes());
        assert_eq!(terminal.screen().contents().trim_end(), text);
    }
}
