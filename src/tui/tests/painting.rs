//! Tests of the bytes that go to a terminal.

use std::mem;
use std::time::Instant;

use proptest::prelude::{prop, proptest};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::{THEME, session};
use crate::app::App;
use crate::play::Player;
use crate::testing::seeded_cases;
use crate::tui::backend::AnsiBackend;
use crate::tui::{Pool, RawInput};
use crate::ui;

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn a_terminal_that_is_sent_only_the_changes_shows_the_whole_frame(
        board in prop::sample::select(vec!["classic", "ultimate", "gomoku"]),
        (width, height) in (20..100_u16, 8..36_u16),
        keys in "[wasd\r\r1-9ue?]{60}",
    ) {
        let size = Size::new(width, height);
        let mut session = session(board, Player::OWNER, Pool::new(1));
        session.resize(size, Size::MAX, Instant::now());
        let mut terminal = vt100::Parser::new(height.try_into()?, width.try_into()?, 0);
        for key in keys.chars() {
            session.handle_input(RawInput::of(key), Instant::now());
            terminal.process(session.output().as_bytes());
            assert_shows(terminal.screen(), &session.app, size);
        }
    }
}

/// Asserts that an emulated screen shows just what a fresh drawing of the app does.
fn assert_shows(screen: &vt100::Screen, app: &App, size: Size) {
    let mut fresh = Terminal::new(TestBackend::new(size.width, size.height)).unwrap();
    fresh.draw(|frame| _ = ui::render(app, THEME, frame)).unwrap();

    let cursor = fresh.get_cursor_position().unwrap();
    assert_eq!(screen.cursor_position(), (cursor.y, cursor.x));

    let buffer = fresh.backend().buffer();
    for position in buffer.area.positions() {
        let drawn = &buffer[position];
        let shown = screen.cell(position.y, position.x).unwrap();
        assert_eq!(drawn.symbol().trim(), shown.contents().trim());
        assert_eq!(drawn.modifier.contains(Modifier::REVERSED), shown.inverse());
        assert_eq!(as_vt100(drawn.bg), shown.bgcolor());
        if drawn.symbol() != " " {
            assert_eq!(drawn.modifier.contains(Modifier::BOLD), shown.bold());
            assert_eq!(as_vt100(drawn.fg), shown.fgcolor());
        }
    }
}

fn as_vt100(colour: Color) -> vt100::Color {
    match colour {
        Color::Indexed(index) => vt100::Color::Idx(index),
        _ => vt100::Color::Default,
    }
}

#[test]
fn a_cursor_move_on_classic_at_80x24_sends_at_most_500_bytes_and_an_idle_game_none() {
    let mut session = session("classic", Player::OWNER, Pool::new(1));
    session.resize(Size::new(80, 24), Size::MAX, Instant::now());
    let mut bytes_after = |key| {
        session.handle_input(RawInput::of(key), Instant::now());
        session.output().len()
    };
    for number_of_a_square in "1529".chars() {
        bytes_after(number_of_a_square);
    }

    // This walk makes a move in each direction from each square, with those that wrap.
    let across = "dddaaas".repeat(3);
    let down = "ssswwwd".repeat(3);
    for key in across.chars().chain(down.chars()) {
        let count = bytes_after(key);
        assert!((1..=500).contains(&count), "{key} sent {count} bytes");
    }
    assert_eq!(session.output(), "");
}

/// Returns the bytes for each of a series of frames, each of which shows one span.
fn bytes_for<const N: usize>(frames: [Span; N]) -> [String; N] {
    let mut backend = AnsiBackend::default();
    backend.size = Size::new(8, 1);
    let Ok(mut terminal) = Terminal::new(backend);
    frames.map(|span| {
        let Ok(_) = terminal.draw(|frame| {
            frame.render_widget(span, frame.area());
            frame.set_cursor_position((0, 0));
        });
        mem::take(&mut terminal.backend_mut().output)
    })
}

#[track_caller]
fn assert_code(style: Style, code: &str) {
    let expected = format!("\x1b[1;1H\x1b[;{code}mx\x1b[m\x1b[D");
    assert_eq!(bytes_for([Span::styled("x", style)]), [expected]);
}

#[test]
fn every_colour_has_its_own_codes() {
    for (colour, foreground, background) in [
        (Color::Black, "30", "40"),
        (Color::Red, "31", "41"),
        (Color::Green, "32", "42"),
        (Color::Yellow, "33", "43"),
        (Color::Blue, "34", "44"),
        (Color::Magenta, "35", "45"),
        (Color::Cyan, "36", "46"),
        (Color::Gray, "37", "47"),
        (Color::DarkGray, "90", "100"),
        (Color::LightRed, "91", "101"),
        (Color::LightGreen, "92", "102"),
        (Color::LightYellow, "93", "103"),
        (Color::LightBlue, "94", "104"),
        (Color::LightMagenta, "95", "105"),
        (Color::LightCyan, "96", "106"),
        (Color::White, "97", "107"),
        (Color::Indexed(200), "38;5;200", "48;5;200"),
        (Color::Rgb(1, 2, 3), "38;2;1;2;3", "48;2;1;2;3"),
    ] {
        assert_code(Style::new().fg(colour), foreground);
        assert_code(Style::new().bg(colour), background);
    }
}

#[test]
fn every_modifier_has_its_own_code() {
    let plain = Style::new();
    assert_code(plain.bold(), "1");
    assert_code(plain.dim(), "2");
    assert_code(plain.italic(), "3");
    assert_code(plain.underlined(), "4");
    assert_code(plain.slow_blink(), "5");
    assert_code(plain.rapid_blink(), "6");
    assert_code(plain.reversed(), "7");
    assert_code(plain.hidden(), "8");
    assert_code(plain.crossed_out(), "9");
}

#[test]
fn a_space_keeps_a_style_that_shows_and_an_unchanged_frame_costs_nothing() {
    let space = Span::styled(" ", Style::new().on_red().underlined());
    let [styled, unchanged, plain] = bytes_for([space.clone(), space, Span::raw(" ")]);
    assert_eq!(styled, "\x1b[1;1H\x1b[;4;41m \x1b[m\x1b[D");
    assert_eq!(unchanged, "");
    assert_eq!(plain, " \x1b[D");
}

#[test]
fn what_follows_a_wide_glyph_lands_in_its_own_column() {
    let texts = ["a日b本c", "日本xy", "abcdefgh", "日", "a"];
    let mut terminal = vt100::Parser::default();
    for (text, bytes) in texts.into_iter().zip(bytes_for(texts.map(Span::raw))) {
        terminal.process(bytes.as_bytes());
        assert_eq!(terminal.screen().contents().trim_end(), text);
    }
}
