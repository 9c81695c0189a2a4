//! Draws terminal screens as one SVG picture, two screens to a row. Lengths are in pixels.

use vt100::{Cell, Color, Screen};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const SCREENS_ACROSS: u16 = 2;

const CELL_WIDTH: u16 = 8;
const CELL_HEIGHT: u16 = 16;
/// The distance from the top of a cell to the baseline of its text.
const BASELINE: u16 = 12;
/// The space around the cells of a screen, and also between two screens.
const MARGIN: u16 = 12;
const SCREEN_WIDTH: u16 = COLUMNS * CELL_WIDTH + 2 * MARGIN;
const SCREEN_HEIGHT: u16 = ROWS * CELL_HEIGHT + 2 * MARGIN;

const FONT: &str = r#"font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3""#;
const PAPER: &str = "#16161e";
const INK: &str = "#dcdce4";

/// The blocks that fill a cell from the bottom, in steps of an eighth.
const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const UPPER_HALF: &str = "▀";

pub fn picture(screens: &[Screen]) -> String {
    let screens_down = (screens.len() as u16).div_ceil(SCREENS_ACROSS);
    let screens_across = SCREENS_ACROSS.min(screens.len() as u16);
    let width = screens_across * (SCREEN_WIDTH + MARGIN) - MARGIN;
    let height = screens_down * (SCREEN_HEIGHT + MARGIN) - MARGIN;

    let namespace = r#"xmlns="http://www.w3.org/2000/svg""#;
    let mut lines = vec![format!(r#"<svg {namespace} viewBox="0 0 {width} {height}" {FONT}>"#)];
    for (index, screen) in (0..).zip(screens) {
        let left = index % SCREENS_ACROSS * (SCREEN_WIDTH + MARGIN);
        let top = index / SCREENS_ACROSS * (SCREEN_HEIGHT + MARGIN);
        let size = format!(r#"width="{SCREEN_WIDTH}" height="{SCREEN_HEIGHT}""#);
        lines.push(format!(r#"<rect x="{left}" y="{top}" {size} rx="8" fill="{PAPER}"/>"#));
        lines.push(format!(r#"<g transform="translate({} {})">"#, left + MARGIN, top + MARGIN));
        for row in 0..ROWS {
            lines.extend(draw_row(screen, row));
        }
        lines.push("</g>".into());
    }
    lines.push("</svg>\n".into());
    lines.join("\n")
}

/// A character that is drawn with the font.
struct Letter<'a> {
    left: u16,
    text: &'a str,
    colour: String,
    is_bold: bool,
}

/// Returns the elements for one row. Blocks become rectangles, because a font leaves gaps between
/// them.
fn draw_row(screen: &Screen, row: u16) -> Vec<String> {
    let top = row * CELL_HEIGHT;
    let mut elements = backgrounds(screen, row);
    let mut letters = Vec::new();
    for column in 0..COLUMNS {
        let cell = screen.cell(row, column).unwrap();
        let left = column * CELL_WIDTH;
        let text = cell.contents();

        let colour = ink(cell);

        if text == UPPER_HALF {
            elements.push(block(left, top, CELL_WIDTH, CELL_HEIGHT / 2, &colour));
        } else if let Some(height) = bar_height(text) {
            elements.push(block(left, top + CELL_HEIGHT - height, CELL_WIDTH, height, &colour));
        } else if !text.trim().is_empty() {
            letters.push(Letter { left, text, colour, is_bold: cell.bold() });
        }
    }

    // Some viewers use only the first position of a run, so a run never spans a gap.
    let belong_together = |one: &Letter, next: &Letter| {
        let look_alike = one.colour == next.colour && one.is_bold == next.is_bold;
        look_alike && one.left + CELL_WIDTH == next.left
    };
    for run in letters.chunk_by(belong_together) {
        elements.push(text_element(run, top));
    }
    elements
}

/// Returns a rectangle for each run of cells that are painted in one colour.
fn backgrounds(screen: &Screen, row: u16) -> Vec<String> {
    let colours: Vec<Color> =
        (0..COLUMNS).map(|column| screen.cell(row, column).unwrap().bgcolor()).collect();
    let mut rectangles = Vec::new();
    let mut left = 0;
    for run in colours.chunk_by(Color::eq) {
        let width = run.len() as u16 * CELL_WIDTH;
        if let Color::Idx(index) = run[0] {
            rectangles.push(block(left, row * CELL_HEIGHT, width, CELL_HEIGHT, &hex_colour(index)));
        }
        left += width;
    }
    rectangles
}

fn bar_height(text: &str) -> Option<u16> {
    let eighths = 1 + BARS.iter().position(|&bar| bar == text)?;
    Some(CELL_HEIGHT * eighths as u16 / 8)
}

fn block(left: u16, top: u16, width: u16, height: u16, colour: &str) -> String {
    let outline = format!("M{left} {top}h{width}v{height}h-{width}z");
    format!(r#"<path d="{outline}" fill="{colour}" shape-rendering="crispEdges"/>"#)
}

/// Letters of one style. Each has its own position, so that the grid is aligned in any font.
fn text_element(run: &[Letter], top: u16) -> String {
    let positions: Vec<_> = run.iter().map(|letter| letter.left.to_string()).collect();
    let place = format!(r#"x="{}" y="{}""#, positions.join(" "), top + BASELINE);

    let colour = &run[0].colour;
    let weight = if run[0].is_bold { "bold" } else { "normal" };

    let text: String = run.iter().map(|letter| letter.text).collect();
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text {place} fill="{colour}" font-weight="{weight}">{escaped}</text>"#)
}

fn ink(cell: &Cell) -> String {
    match cell.fgcolor() {
        Color::Idx(index) => hex_colour(index),
        _ => INK.to_owned(),
    }
}

/// Spells one of the 256 colours. After the basic sixteen come a cube of six levels of red, green
/// and blue, and then a ramp of greys.
fn hex_colour(index: u8) -> String {
    const FIRST_OF_CUBE: u8 = 16;
    const FIRST_GREY: u8 = 232;
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

    let [red, green, blue] = if index >= FIRST_GREY {
        [8 + 10 * (index - FIRST_GREY); 3]
    } else {
        let place = usize::from(index - FIRST_OF_CUBE);
        [LEVELS[place / 36], LEVELS[place / 6 % 6], LEVELS[place % 6]]
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
