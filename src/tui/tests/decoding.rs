//! Tests of the decoder, which is given a terminal's input one character at a time.

use std::time::{Duration, Instant};

use proptest::prelude::{prop, prop_assert_eq, proptest};
use ratatui::layout::Position;

use crate::app::{Key, Paste};
use crate::testing::seeded_cases;
use crate::tui::RawInput;
use crate::tui::input::decoder::{Decoder, Input};

/// In the texts below, this character stands for a second of silence.
const SILENCE: char = '_';

/// Decodes text whose characters arrive 30 ms apart, as over a slow link.
fn decode(text: &str) -> Vec<Input> {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    let mut inputs = Vec::new();
    for character in text.chars().chain([SILENCE]) {
        if character == SILENCE {
            now += Duration::from_secs(1);
            inputs.extend(decoder.expire(now));
        } else {
            now += Duration::from_millis(30);
            inputs.extend(decoder.feed(RawInput::of(character), now));
        }
    }
    inputs
}

#[track_caller]
fn assert_keys(text: &str, keys: &[Key]) {
    let expected: Vec<Input> = keys.iter().copied().map(Input::Key).collect();
    assert_eq!(decode(text), expected, "{text:?}");
}

#[test]
fn a_sequence_that_is_split_is_put_back_together() {
    assert_keys("\x1b[A", &[Key::Up]);
    assert_keys("\x1bOB\x1bOM", &[Key::Down, Key::Enter]);
    assert_keys("\x1b[1;5Cd", &[Key::Right, Key::Char('d')]);
    assert_keys("\x1b[11~\x1b[[A\x1b[3~", &[Key::F(1), Key::F(1), Key::Null]);
    assert_keys("\x1b[H\x1b[4~\x1bOF\x1b[6~", &[Key::Home, Key::End, Key::End, Key::PageDown]);
}

#[test]
fn the_late_rest_of_a_sequence_is_not_taken_for_letters() {
    assert_keys("\x1b_[A", &[Key::Esc, Key::Up]);
}

#[test]
fn keys_that_only_look_like_a_sequence_stay_keys() {
    assert_keys("[d", &[Key::Char('['), Key::Char('d')]);
    assert_keys("\x1b\x1bD", &[Key::Esc, Key::Esc, Key::Char('d')]);
}

#[test]
fn a_terminals_own_messages_are_skipped() {
    assert_keys("\x1b]0;title\x07a\x1bP1$r\x1b\\d", &[Key::Char('a'), Key::Char('d')]);
}

#[test]
fn each_kind_of_line_ending_is_one_enter() {
    assert_keys("\r\n\n\r\r", &[Key::Enter; 4]);
}

#[test]
fn cyrillic_letters_stand_for_the_keys_that_they_are_on() {
    assert_keys("цФыВі", &['w', 'a', 's', 'd', 's'].map(Key::Char));
}

#[test]
fn ctrl_with_a_letter_is_not_that_letter() {
    assert_keys("\x04\x13", &[Key::Null, Key::Null]);
}

#[test]
fn only_a_press_of_the_left_button_inside_the_window_is_a_click() {
    for press in ["\x1b[<0;12;5M", "\x1b[M ,%"] {
        assert_eq!(decode(press), [Input::Click(Position::new(11, 4))], "{press:?}");
    }
    for other in ["\x1b[<0;12;5m", "\x1b[<0;0;0M", "\x1b[M#55"] {
        assert_eq!(decode(other), [], "{other:?}");
    }
}

#[test]
fn ctrl_c_works_inside_anything_and_on_any_layout() {
    for text in ["\x1b\x03", "\x1b[1\x03", "\x1b[200~\x03", "\x1b[1089;5u"] {
        assert_eq!(decode(text), [Input::Interrupt], "{text:?}");
    }
}

fn paste_and_press_w(text: &str) -> Vec<Input> {
    decode(&format!("\x1b[200~{text}\x1b[201~w"))
}

#[test]
fn a_paste_is_one_input() {
    let text = "A1\n\x1b[2\x1b";
    let expected = [Input::Paste(Paste::Text(text.into())), Input::Key(Key::Char('w'))];
    assert_eq!(paste_and_press_w(text), expected);
}

#[test]
fn a_long_paste_is_not_kept_wherever_the_limit_cuts_its_ending() {
    let expected = [Input::Paste(Paste::TooLong), Input::Key(Key::Char('w'))];
    for length in 65_532..65_540 {
        assert_eq!(paste_and_press_w(&"5".repeat(length)), expected, "{length}");
    }
}

#[test]
fn a_sequence_that_never_ends_swallows_keys_only_until_a_pause() {
    assert_keys("\x1b[1_d", &[Key::Char('d')]);
    assert_keys("\x1b[200~5\rq_w", &[Key::Char('w')]);
    for start in ["\x1b[200~", "\x1b]", "\x1bP", "\x1b[1"] {
        assert_keys(&format!("{start}{}_d", "5".repeat(9000)), &[Key::Char('d')]);
    }
}

/// This matches a mixture of sequences, whole or broken, and of any bytes at all.
const NOISE: &str =
    r"(?-u)(\x1b[\[\]OP][<>?M]?[0-9;:$ ]{0,9}[ -~\x07]{1,3}(\x1b\\)?|[\x00-\xff]){0,12}";

proptest! {
    #![proptest_config(seeded_cases(3000))]

    #[test]
    fn enter_works_after_any_noise_and_a_pause(noise in prop::string::bytes_regex(NOISE).unwrap()) {
        let inputs = decode(&format!("{}_\r", String::from_utf8_lossy(&noise)));
        prop_assert_eq!(inputs.last(), Some(&Input::Key(Key::Enter)));
    }
}
