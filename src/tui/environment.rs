//! What a terminal can show, going by its environment, which for a guest is not this process's.

use crate::ui::{Charset, Palette, Theme};

/// In glibc, every locale of these countries is UTF-8 even where its name does not say so.
const UTF8_COUNTRIES: &str = "AF AG AM AW AZ BD BT CD CU CW ER ET FJ GH HT IN IR KG KH LA LK ME MM \
    MN MU MV NG NP NU PG PK RS RW SN SS TM TO TZ VN VU WS ZM";

/// `charset_of` asks the system about a locale whose name gives no charset.
pub fn detect_theme(
    variable: impl Fn(&str) -> Option<String>,
    charset_of: impl Fn(&str) -> Option<String>,
) -> Theme {
    let set = |name: &str| variable(name).filter(|value| !value.is_empty());
    let term = set("TERM").unwrap_or_default();
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);

    let is_antique = term.starts_with("vt") && !term.starts_with("vte");
    // tmux calls itself screen too. GNU screen gives box glyphs two columns in these languages.
    let is_gnu_screen = set("STY").is_some() || term.starts_with("screen") && set("TMUX").is_none();
    let is_east_asian =
        |name: &String| ["ja", "zh", "ko"].contains(&name.split(['_', '.']).next().unwrap_or(""));
    let charset = if is_antique
        || is_gnu_screen && locale.as_ref().is_some_and(is_east_asian)
        || locale.is_some_and(|name| !is_utf8(&name, charset_of))
    {
        Charset::Ascii
    } else if term.starts_with("linux") {
        Charset::Console
    } else {
        Charset::Unicode
    };
    let is_mono = is_antique || set("NO_COLOR").is_some();
    Theme { charset, palette: if is_mono { Palette::Mono } else { Palette::Basic } }
}

fn is_utf8(locale: &str, charset_of: impl Fn(&str) -> Option<String>) -> bool {
    let says_utf8 = |text: &str| text.to_lowercase().replace('-', "").contains("utf8");
    if says_utf8(locale) || locale.contains('.') || ["C", "POSIX"].contains(&locale) {
        return says_utf8(locale);
    }
    let country = locale.split(['_', '@']).nth(1);
    let is_known = || UTF8_COUNTRIES.split(' ').any(|each| Some(each) == country);
    charset_of(locale).map_or_else(is_known, |charset| says_utf8(&charset))
}

/// Whether a terminal has no way to move its cursor.
pub fn is_dumb(term: &str) -> bool {
    term == "dumb"
}
