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
const FAINT_INK: &str = "#6a6a7c";

/// The blocks that fill a cell from the bottom, in steps of an eighth.
const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const UPPER_HALF: &str = "▀";

pub fn picture(screens: &[Screen]) -> String {
    let screens_down = (screens.len() as u16).div_ceil(SCREENS_ACROSS);
    let width = SCREENS_ACROSS * (SCREEN_WIDTH + MARGIN) - MARGIN;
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
    colour: &'static str,
    is_bold: bool,
}

/// Returns the elements for one row. Blocks become rectangles, because a font leaves gaps between
/// them.
fn draw_row(screen: &Screen, row: u16) -> Vec<String> {
    let top = row * CELL_HEIGHT;
    let mut elements = Vec::new();
    let mut letters = Vec::new();
    for column in 0..COLUMNS {
        let cell = screen.cell(row, column).unwrap();
        let left = column * CELL_WIDTH;
        let text = cell.contents();

        if text == UPPER_HALF {
            elements.push(block(left, top, CELL_HEIGHT / 2, ink(cell)));
        } else if let Some(height) = bar_height(text) {
            elements.push(block(left, top + CELL_HEIGHT - height, height, ink(cell)));
        } else {
            if cell.inverse() {
                elements.push(block(left, top, CELL_HEIGHT, ink(cell)));
            }
            if !text.trim().is_empty() {
                let colour = if cell.inverse() { PAPER } else { ink(cell) };
                letters.push(Letter { left, text, colour, is_bold: cell.bold() });
            }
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

fn bar_height(text: &str) -> Option<u16> {
    let eighths = 1 + BARS.iter().position(|&bar| bar == text)?;
    Some(CELL_HEIGHT * eighths as u16 / 8)
}

/// A filled rectangle that is one cell wide.
fn block(left: u16, top: u16, height: u16, colour: &str) -> String {
    let outline = format!("M{left} {top}h{CELL_WIDTH}v{height}h-{CELL_WIDTH}z");
    format!(r#"<path d="{outline}" fill="{colour}" shape-rendering="crispEdges"/>"#)
}

/// Letters of one style. Each has its own position, so that the grid is aligned in any font.
fn text_element(run: &[Letter], top: u16) -> String {
    let positions: Vec<_> = run.iter().map(|letter| letter.left.to_string()).collect();
    let place = format!(r#"x="{}" y="{}""#, positions.join(" "), top + BASELINE);

    let colour = run[0].colour;
    let weight = if run[0].is_bold { "bold" } else { "normal" };

    let text: String = run.iter().map(|letter| letter.text).collect();
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text {place} fill="{colour}" font-weight="{weight}">{escaped}</text>"#)
}

fn ink(cell: &Cell) -> &'static str {
    const GREEN: Color = Color::Idx(2);
    const MAGENTA: Color = Color::Idx(5);
    const GREY: Color = Color::Idx(8);
    const LIGHT_RED: Color = Color::Idx(9);
    const LIGHT_BLUE: Color = Color::Idx(12);
    match cell.fgcolor() {
        GREEN => "#5fd38d",
        MAGENTA => "#d28cf0",
        LIGHT_RED => "#ff6b6b",
        LIGHT_BLUE => "#6cb2ff",
        GREY => FAINT_INK,
        _ if cell.dim() => FAINT_INK,
        _ => "#dcdce4",
    }
}
