use super::bindings::BINDINGS;
use super::*;

#[test]
fn no_key_does_two_things_in_one_context() {
    let keymap = Keymap::default();
    for context in BINDINGS.iter().flat_map(|binding| binding.contexts) {
        let bindings = BINDINGS.iter().filter(|binding| binding.contexts.contains(context));
        let actions = Vec::from_iter(bindings.flat_map(|binding| binding.actions).copied());
        for &action in &actions {
            assert!(!keymap.keys(action).is_empty(), "{action:?} has no key");
            for &other in actions.iter().filter(|&&other| other != action) {
                let shared =
                    keymap.keys(action).iter().find(|key| keymap.keys(other).contains(key));
                assert_eq!(shared, None, "{action:?} and {other:?} in {context:?}");
            }
        }
    }
}
