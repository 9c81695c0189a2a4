//! The layouts, and what `keys.toml` can change.

use clap::ValueEnum;

use super::bindings::BINDINGS;
use super::{Action, DIRECTIONS, Digits, Key, Keymap, Layout};

fn assert_no_key_does_two_things(keymap: &Keymap) {
    for context in BINDINGS.iter().flat_map(|binding| binding.contexts) {
        let bindings = BINDINGS.iter().filter(|binding| binding.contexts.contains(context));
        let actions: Vec<Action> = bindings.flat_map(|binding| binding.actions).copied().collect();
        for &action in &actions {
            for &other in actions.iter().filter(|&&other| other != action) {
                let shared =
                    keymap.keys(action).iter().find(|key| keymap.keys(other).contains(key));
                assert_eq!(shared, None, "{action:?} and {other:?} in {context:?}");
            }
        }
    }
}

fn parse(text: &str) -> Keymap {
    Keymap::from_toml(text, None).unwrap()
}

#[test]
fn in_every_layout_each_action_has_a_key_and_no_key_does_two_things_in_one_context() {
    for &layout in Layout::value_variants() {
        let keymap = Keymap::new(layout, Digits::Keypad);
        assert_no_key_does_two_things(&keymap);
        for action in BINDINGS.iter().flat_map(|binding| binding.actions) {
            assert!(!keymap.keys(*action).is_empty(), "{action:?} has no key");
        }
        assert_eq!(parse(&keymap.to_toml()), keymap);
    }
}

#[test]
fn a_key_that_is_asked_for_beats_a_usual_one_and_the_fixed_keys_stay() {
    let keymap =
        parse("layout = 'azerty'\n[keys]\nundo = ['Z', 'backspace', '\"']\nplace = 'ц'\ntip = []");

    assert_no_key_does_two_things(&keymap);
    assert_eq!(keymap.labels(&[Action::Undo]), ["Z", "Backspace", "\""]);
    assert_eq!(keymap.labels(&DIRECTIONS), ["arrows", "HJKL", "Q", "S", "D"]);
    assert_eq!(keymap.keys(Action::Place), [Key::Char('w'), Key::Enter]);
    assert_eq!(keymap.label(&[Action::Tip]), "");
    assert_eq!(parse(&keymap.to_toml()), keymap);
}

#[test]
fn on_azerty_a_symbol_stands_for_its_digit_unless_it_is_bound() {
    let keymap = parse("layout = 'azerty'\n[keys]\nundo = '\"'");
    assert_eq!(keymap.unshifted(Key::Char('é')), Key::Char('2'));
    assert_eq!(keymap.unshifted(Key::Char('"')), Key::Char('"'));
}

#[test]
fn the_flag_beats_a_printed_file_and_keeps_what_was_changed_in_it() {
    let printed = parse("").to_toml().replace("[\"u\"]", "[\"y\"]");
    let keymap = Keymap::from_toml(&printed, Some(Layout::Dvorak)).unwrap();

    assert_eq!(keymap.label(&DIRECTIONS), ",AOE");
    assert_eq!(keymap.label(&[Action::Undo]), "Y");
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    for (text, expected) in [
        ("\nlayout = azerty", "line 2: "),
        ("layout = 'colemak'", "line 1: layout is \"qwerty\""),
        ("\n\ndigits = 7", "line 3: digits is"),
        ("undo = ['z']", "line 1: \"undo\" is not layout, digits or [keys]"),
        ("[keys]\nundue = 'z'", "line 2: \"undue\" is no action"),
        ("[keys]\nundo = [\n'z',\n'ctrl-z']", "line 4: \"ctrl-z\" is no key"),
        ("[keys]\nundo = [5]", "line 2: a key is a string"),
        ("[keys]\nundo = '5'", "line 2: \"5\" is kept for"),
        ("[keys]\nundo = \"\\u001b\"", "line 2: \"\\u{1b}\" is no key"),
        ("[keys]\nundo = 'z'\nredo = 'z'", "line 3: \"z\" is already the key for undo"),
        ("[keys]\nundo = 'esc'", "line 2: \"esc\" is already the key for back"),
    ] {
        let message = Keymap::from_toml(text, None).unwrap_err();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_file_from_before_the_analysis_board_loads_and_the_games_keys_come_first_there() {
    let keymap = parse(
        "[keys]\nplace = ['enter', 'space']\nmistake = ['n', 'space']\nline = 'b'\n\
         share = ['t', 'y']\nup = 'p'\nreview = 'tab'",
    );

    assert_no_key_does_two_things(&keymap);
    assert_eq!(keymap.labels(&[Action::Place]), ["Enter", "Space", "click"]);
    assert_eq!(keymap.labels(&[Action::Mistake]), ["N"]);
    assert_eq!(keymap.labels(&[Action::Share]), ["Y"]);
    assert_eq!(keymap.label(&[Action::PlayOn]), "");
}
