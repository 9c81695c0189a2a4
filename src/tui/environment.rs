//! Detects what a terminal can show from its environment variables. A remote player's variables
//! come over SSH, so they are passed in and not read from this process.

use crate::ui::{Charset, Palette, Theme};

/// The variables that name the locale, in order of precedence.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

/// In these languages, GNU screen gives each box-drawing glyph two columns.
const EAST_ASIAN_LANGUAGES: [&str; 3] = ["ja", "zh", "ko"];

/// In glibc, every locale of these countries is UTF-8 even where its name does not say so.
const UTF8_COUNTRIES: &str = "AF AG AM AW AZ BD BT CD CU CW ER ET FJ GH HT IN IR KG KH LA LK ME MM \
    MN MU MV NG NP NU PG PK RS RW SN SS TM TO TZ VN VU WS ZM";

/// Returns the richest theme that is safe. `variable` looks up an environment variable, and
/// `charset_of` asks the system about a locale whose name gives no charset.
pub fn detect_theme(
    variable: impl Fn(&str) -> Option<String>,
    charset_of: impl Fn(&str) -> Option<String>,
) -> Theme {
    // A variable that is empty counts as unset.
    let value = |name: &str| variable(name).filter(|value| !value.is_empty());
    let is_set = |name: &str| value(name).is_some();
    let term = value("TERM").unwrap_or_default();
    let locale = LOCALE_VARIABLES.into_iter().find_map(value);

    // The VT100 and its successors have neither Unicode nor colour. VTE is a modern library.
    let is_antique = term.starts_with("vt") && !term.starts_with("vte");
    // tmux calls itself screen too.
    let is_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
    let widens_boxes = is_gnu_screen && locale.as_deref().is_some_and(is_east_asian);
    let lacks_utf8 = locale.is_some_and(|locale| !is_utf8(&locale, charset_of));

    let charset = if is_antique || widens_boxes || lacks_utf8 {
        Charset::Ascii
    } else if term.starts_with("linux") {
        Charset::Console
    } else {
        Charset::Unicode
    };
    let is_mono = is_antique || is_set("NO_COLOR");
    let palette = if is_mono { Palette::Mono } else { richest_palette(&variable) };
    Theme { charset, palette }
}

/// Returns the largest palette that a terminal supports, whatever `NO_COLOR` says.
pub fn richest_palette(variable: impl Fn(&str) -> Option<String>) -> Palette {
    let term_names_256 = variable("TERM").is_some_and(|term| term.contains("256color"));
    let has_colorterm = variable("COLORTERM").is_some_and(|value| !value.is_empty());
    if term_names_256 || has_colorterm { Palette::Extended } else { Palette::Basic }
}

/// Whether a terminal has no way to move its cursor.
pub fn is_dumb(term: &str) -> bool {
    term == "dumb"
}

fn is_east_asian(locale: &str) -> bool {
    let language = locale.split(['_', '.']).next().unwrap_or_default();
    EAST_ASIAN_LANGUAGES.contains(&language)
}

/// Whether a locale, whose name has the form `language_COUNTRY.charset@modifier`, uses UTF-8.
fn is_utf8(locale: &str, charset_of: impl Fn(&str) -> Option<String>) -> bool {
    if mentions_utf8(locale) {
        return true;
    }
    let names_another_charset = locale.contains('.') || matches!(locale, "C" | "POSIX");
    if names_another_charset {
        return false;
    }
    if let Some(charset) = charset_of(locale) {
        return mentions_utf8(&charset);
    }
    let country = locale.split(['_', '@']).nth(1).unwrap_or_default();
    UTF8_COUNTRIES.split(' ').any(|known| known == country)
}

fn mentions_utf8(text: &str) -> bool {
    text.to_lowercase().replace('-', "").contains("utf8")
}
