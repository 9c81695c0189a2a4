use std::sync::{Arc, mpsc};
use std::task::{Wake, Waker};
use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::decoder::{Decoder, Input};
use super::*;
use crate::app::{App, Key, Model};
use crate::coach::ThinkOptions;
use crate::play::{Player, Settings};
use crate::store::Store;
use crate::ui::{self, Charset, Palette, Theme};

/// Each character arrives alone, 30 ms after the last; `_` is a second of silence.
fn decode(text: &str) -> Vec<Input> {
    let (mut decoder, mut now, mut inputs) = (Decoder::default(), Instant::now(), Vec::new());
    for c in text.chars().chain(['_']) {
        now += Duration::from_millis(if c == '_' { 1000 } else { 30 });
        match c {
            '_' => inputs.extend(decoder.expire(now)),
            c => inputs.extend(decoder.feed(Stroke::of(c), now)),
        }
    }
    inputs
}

#[test]
fn keys_are_put_back_together() {
    use Key::{Char, Down, Enter, Esc, F, Null, Right, Up};
    for (text, keys) in [
        ("\x1b[A", &[Up][..]),
        ("\x1bOB\x1bOM", &[Down, Enter]),
        ("\x1b[1;5Cd", &[Right, Char('d')]),
        ("\x1b_[A", &[Esc, Up]),
        ("[d", &[Char('['), Char('d')]),
        ("\x1b\x1bD", &[Esc, Esc, Char('d')]),
        ("\x1b[11~\x1b[[A\x1b[3~", &[F(1), F(1), Null]),
        ("\x1b[1_d", &[Char('d')]),
        ("\x1b[200~5\rq_w", &[Char('w')]),
        ("\x1b[H\x1b[4~\x1bOF\x1b[6~", &[Key::Home, Key::End, Key::End, Key::PageDown]),
        ("\x1b]0;title\x07a\x1bP1$r\x1b\\d", &[Char('a'), Char('d')]),
        ("\r\n\n\r\r", &[Enter; 4]),
        ("цФыВі", &['w', 'a', 's', 'd', 's'].map(Char)),
        ("\x04\x13", &[Null, Null]),
    ] {
        assert_eq!(decode(text), Vec::from_iter(keys.iter().copied().map(Input::Key)), "{text:?}");
    }
}

#[test]
fn a_split_click_is_a_click_and_ctrl_c_works_inside_anything() {
    assert_eq!(
        decode("\x1b[<0;12;5M\x1b[<0;12;5m\x1b[<0;0;0M\x1b[M ,%\x1b[M#55"),
        vec![Input::Click(Position::new(11, 4)); 2]
    );
    for text in ["\x1b\x03", "\x1b[1\x03", "\x1b[200~\x03", "\x1b[1089;5u"] {
        assert_eq!(decode(text), [Input::Interrupt], "{text:?}");
    }
}

#[test]
fn a_paste_is_one_input_and_a_long_one_is_not_kept() {
    let pasted = |text: &str| decode(&format!("\x1b[200~{text}\x1b[201~w"));
    let (w, text) = (Input::Key(Key::Char('w')), "A1\n\x1b[2\x1b");
    assert_eq!(pasted(text), [Input::Paste(Some(text.into())), w.clone()]);
    for length in 65_532..65_540 {
        assert_eq!(pasted(&"5".repeat(length)), [Input::Paste(None), w.clone()]);
    }
}

const THEME: Theme = Theme { charset: Charset::Unicode, palette: Palette::Basic };
const PATIENCE: Duration = Duration::from_secs(30);

fn session(board: &str, opponent: Player, pool: Pool, waker: Waker) -> Session {
    let settings = Settings { rules: board.parse().unwrap(), ..Settings::default() };
    let mut model = Model::new(settings, Vec::new(), Instant::now());
    model.start([Player::LOCAL, opponent]);
    let options = ThinkOptions { time: Duration::from_secs(3600), seed: Some(1) };
    let services = Services::new(Store::off(), pool, options, waker);
    Session::new(App::new(model), Display::new(THEME, Mouse::Captured), services)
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
        let mut session = session(board, Player::LOCAL, Pool::new(1), Waker::noop().clone());
        let mut terminal = vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0);
        session.resize(Size::new(width, height), Size::MAX, Instant::now());
        for key in keys.chars() {
            session.strike(Stroke::of(key), Instant::now());
            terminal.process(session.output().as_bytes());
            let mut drawn = Terminal::new(TestBackend::new(width, height)).unwrap();
            drawn.draw(|frame| drop(ui::render(&session.app, THEME, frame))).unwrap();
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

struct Signal(mpsc::Sender<()>);

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(());
    }
}

fn signal() -> (Waker, impl Fn()) {
    let (sender, woken) = mpsc::channel();
    (Arc::new(Signal(sender)).into(), move || woken.recv_timeout(PATIENCE).unwrap())
}

#[test]
fn the_pool_keeps_to_its_threads_and_skips_withdrawn_work() {
    let (pool, (waker, woken)) = (Pool::new(1), signal());
    let ((release, gate), (log, order)) = (mpsc::channel::<()>(), mpsc::channel());
    let _first = pool.submit(waker.clone(), move || gate.recv());
    let [_second, withdrawn, _last] = [2, 3, 4].map(|number| {
        let log = log.clone();
        pool.submit(waker.clone(), move || log.send((number, std::thread::current().id())))
    });
    drop((withdrawn, release));
    (0..3).for_each(|_| woken());
    let (numbers, threads): (Vec<_>, Vec<_>) = order.try_iter().unzip();
    assert_eq!((numbers, threads[0]), (vec![2, 4], threads[1]));
}

#[test]
fn a_search_that_is_given_up_frees_its_thread() {
    let (pool, (waker, woken)) = (Pool::new(1), signal());
    let hard = Player::Cpu(tictactoe::Level::Hard);
    let mut session = session("gomoku", hard, pool.clone(), Waker::noop().clone());
    session.resize(Size::ZERO, Size::MAX, Instant::now());
    session.strike(Stroke::of('\r'), Instant::now());
    let next = pool.submit(waker, || 7);
    // Long enough for the search to have begun; the test passes with any pause.
    std::thread::sleep(Duration::from_millis(50));
    assert!(next.take().is_none());
    session.strike(Stroke::of('u'), Instant::now());
    woken();
    assert_eq!(next.take().unwrap().unwrap(), 7);
}

#[test]
fn a_panic_in_a_worker_stops_its_session_and_spares_the_pool() {
    let (pool, (waker, woken)) = (Pool::new(1), signal());
    let mut session = session("classic", Player::LOCAL, pool.clone(), Waker::noop().clone());
    session.services.reading.push(pool.submit(waker.clone(), || panic!("on purpose")));
    woken();
    session.tick(Instant::now());
    assert_eq!(session.take_stop(), Some(Stop::Crashed));
    let next = pool.submit(waker, || 7);
    woken();
    assert_eq!(next.take().unwrap().unwrap(), 7);
}

#[test]
fn the_more_searches_wait_the_less_time_each_gets() {
    let (pool, (waker, woken), second) = (Pool::new(1), signal(), Duration::from_secs(1));
    let (release, held) = std::sync::mpsc::channel::<()>();
    let _first = pool.submit(Waker::noop().clone(), move || (waker.wake(), held.recv()));
    woken();
    assert_eq!(pool.share().of(second), second);
    let waiting = [(); 3].map(|()| pool.submit(Waker::noop().clone(), || ()));
    assert_eq!(pool.share().of(second), second / 4);
    drop((waiting, release));
}

#[test]
fn a_sequence_that_never_ends_swallows_keys_only_until_a_pause() {
    for start in ["\x1b[200~", "\x1b]", "\x1bP", "\x1b[1"] {
        assert_eq!(decode(&format!("{start}{}_d", "5".repeat(9000))), [Input::Key(Key::Char('d'))]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_bytes_keep_the_decoder_from_recovering(
        bytes in prop::string::bytes_regex(r"(?-u)(\x1b[\[\]OP][<>?M]?[0-9;:$ ]{0,9}[ -~\x07]{1,3}(\x1b\\)?|[\x00-\xff]){0,12}").unwrap(),
    ) {
        let inputs = decode(&format!("{}_\r", String::from_utf8_lossy(&bytes)));
        prop_assert_eq!(inputs.last(), Some(&Input::Key(Key::Enter)));
    }
}

#[test]
fn the_theme_follows_the_environment() {
    use Charset::{Ascii, Console, Unicode};
    use Palette::{Basic, Mono};
    let charset_of = |name: &str| {
        [("sw_KE", "UTF-8"), ("mr_IN", "ISCII"), ("en_US", "ISO-8859-1")]
            .into_iter()
            .find(|(each, _)| *each == name)
            .map(|(_, charset)| charset.to_owned())
    };
    for (environment, charset, palette) in [
        ("", Unicode, Basic),
        ("LANG=en_GB.UTF-8 TERM=xterm", Unicode, Basic),
        ("LANG=C", Ascii, Basic),
        ("LANG=C.utf8 LC_ALL=POSIX", Ascii, Basic),
        ("LANG=C LC_CTYPE=UTF-8 LC_ALL=", Unicode, Basic),
        ("LANG=C.UTF-8 TERM=vt100", Ascii, Mono),
        ("TERM=vte-256color", Unicode, Basic),
        ("NO_COLOR=1", Unicode, Mono),
        ("TERM=linux LANG=en_US.UTF-8", Console, Basic),
        ("TERM=linux LANG=C", Ascii, Basic),
        ("TERM=screen LANG=ja_JP.UTF-8", Ascii, Basic),
        ("TERM=xterm STY=1.pts LC_ALL=zh_CN.UTF-8", Ascii, Basic),
        ("TERM=screen.xterm-256color LANG=ko_KR.UTF-8", Ascii, Basic),
        ("TERM=screen TMUX=1 LANG=ja_JP.UTF-8", Unicode, Basic),
        ("TERM=screen LANG=kok_IN.UTF-8", Unicode, Basic),
        ("TERM=xterm LANG=ja_JP.UTF-8", Unicode, Basic),
        ("LANG=en_IN", Unicode, Basic),
        ("LANG=sw_KE", Unicode, Basic),
        ("LANG=mr_IN", Ascii, Basic),
        ("LANG=en_US", Ascii, Basic),
        ("LANG=de_DE", Ascii, Basic),
        ("NO_COLOR=", Unicode, Basic),
    ] {
        let variable = |name: &str| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
        };
        assert_eq!(detect_theme(variable, charset_of), Theme { charset, palette }, "{environment}");
    }
}
