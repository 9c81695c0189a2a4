//! Tests of how the theme follows a terminal's environment.

use crate::tui::detect_theme;
use crate::ui::Charset::{Ascii, Console, Unicode};
use crate::ui::Palette::{Basic, Extended, Mono};
use crate::ui::Theme;

/// Stands in for a system that has three locales installed.
fn charset_of(locale: &str) -> Option<String> {
    match locale {
        "sw_KE" => Some("UTF-8".into()),
        "mr_IN" => Some("ISCII".into()),
        "en_US" => Some("ISO-8859-1".into()),
        _ => None,
    }
}

/// Looks up a variable in text of the form `NAME=value NAME=value`.
fn variable(environment: &str, name: &str) -> Option<String> {
    let prefix = format!("{name}=");
    environment.split(' ').find_map(|pair| pair.strip_prefix(&prefix)).map(str::to_owned)
}

#[test]
fn the_theme_follows_the_environment() {
    for (environment, charset, palette) in [
        ("", Unicode, Basic),
        ("LANG=en_GB.UTF-8 TERM=xterm", Unicode, Basic),
        ("LANG=C", Ascii, Basic),
        ("LANG=C.utf8 LC_ALL=POSIX", Ascii, Basic),
        ("LANG=C LC_CTYPE=UTF-8 LC_ALL=", Unicode, Basic),
        ("LANG=C.UTF-8 TERM=vt100", Ascii, Mono),
        ("TERM=vte-256color", Unicode, Extended),
        ("NO_COLOR=1", Unicode, Mono),
        ("TERM=xterm COLORTERM=truecolor", Unicode, Extended),
        ("TERM=xterm COLORTERM=", Unicode, Basic),
        ("TERM=xterm-256color NO_COLOR=1", Unicode, Mono),
        ("TERM=linux LANG=en_US.UTF-8", Console, Basic),
        ("TERM=linux LANG=C", Ascii, Basic),
        ("TERM=screen LANG=ja_JP.UTF-8", Ascii, Basic),
        ("TERM=xterm STY=1.pts LC_ALL=zh_CN.UTF-8", Ascii, Basic),
        ("TERM=screen.xterm-256color LANG=ko_KR.UTF-8", Ascii, Extended),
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
        let theme = detect_theme(|name| variable(environment, name), charset_of);
        assert_eq!(theme, Theme { charset, palette }, "{environment}");
    }
}
