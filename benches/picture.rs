//! Makes the README's picture from the program's real frames: `cargo bench --bench picture`.

mod support;

use std::fmt::Write;

use support::launch;
use vt100::{Cell, Color, Screen};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const CELL: (u16, u16) = (8, 16);
const MARGIN: u16 = 12;
const PAPER: &str = "#16161e";

/// The flags, the keys, and the text that says that the frame is ready.
const SCENES: [(&str, &str, &str); 4] = [
    ("", "", "Q quit"),
    ("--two-player", "1593vt", "Tip: "),
    (
        "--two-player --board ultimate",
        "/b1\r/d1\r/c1\r/g1\r/a1\r/e4\r/e2\r/d5\r/b5\r/e5\rd",
        "F5: empty",
    ),
    ("review h8 i7 i8 g8 g9 h9 j8 k8 f10 k7 g7 i10 h6 j11 j9 f7", "", "found"),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (width, height) = (COLUMNS * CELL.0 + 2 * MARGIN, ROWS * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3">"#,
        2 * width + MARGIN,
        2 * height + MARGIN,
    );
    for (index, (flags, keys, ready)) in (0..).zip(SCENES) {
        let mut terminal = launch(flags).spawn();
        terminal.wait_for("? help").send(keys).wait_for(ready);
        terminal.wait_until("the last graph", |terminal| !terminal.text().contains("deeper"));
        let (x, y) = (index % 2 * (width + MARGIN), index / 2 * (height + MARGIN));
        writeln!(
            svg,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"#
        )?;
        writeln!(svg, r#"<g transform="translate({} {})">"#, x + MARGIN, y + MARGIN)?;
        draw(terminal.screen(), &mut svg)?;
        svg += "</g>\n";
    }
    Ok(std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/screens.svg"),
        svg + "</svg>\n",
    )?)
}

/// Each character is placed by itself, so that the reader's font cannot bend the grid.
fn draw(screen: &Screen, svg: &mut String) -> std::fmt::Result {
    for row in 0..ROWS {
        let cells =
            (0..COLUMNS).filter_map(|column| Some((column * CELL.0, screen.cell(row, column)?)));
        let (y, mut letters) = (row * CELL.1, Vec::new());
        for (x, cell) in cells {
            let block = match cell.contents() {
                "▀" => Some((0, CELL.1 / 2)),
                bar if bar.starts_with(|c| ('▁'..='█').contains(&c)) => {
                    let height = CELL.1 / 8 * (1 + bar.encode_utf16().sum::<u16>() - '▁' as u16);
                    Some((CELL.1 - height, height))
                }
                text => {
                    letters.extend((!text.trim().is_empty()).then_some((x, cell)));
                    cell.inverse().then_some((0, CELL.1))
                }
            };
            if let Some((top, height)) = block {
                let (y, width, ink) = (y + top, CELL.0, ink(cell));
                write!(
                    svg,
                    r#"<path d="M{x} {y}h{width}v{height}h-{width}z" fill="{ink}" shape-rendering="crispEdges"/>"#
                )?;
            }
        }
        let style = |cell: &Cell| (if cell.inverse() { PAPER } else { ink(cell) }, cell.bold());
        for run in letters.chunk_by(|(_, a), (_, b)| style(a) == style(b)) {
            let (ink, is_bold) = style(run[0].1);
            let weight = if is_bold { "bold" } else { "normal" };
            let places: Vec<_> = run.iter().map(|(x, _)| x.to_string()).collect();
            let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            let (places, text) =
                (places.join(" "), text.replace('&', "&amp;").replace('<', "&lt;"));
            writeln!(
                svg,
                r#"<text x="{places}" y="{}" fill="{ink}" font-weight="{weight}">{text}</text>"#,
                y + 12
            )?;
        }
    }
    Ok(())
}

fn ink(cell: &Cell) -> &'static str {
    match cell.fgcolor() {
        Color::Idx(2) => "#5fd38d",
        Color::Idx(5) => "#d28cf0",
        Color::Idx(9) => "#ff6b6b",
        Color::Idx(12) => "#6cb2ff",
        _ if cell.dim() => "#6a6a7c",
        _ => "#dcdce4",
    }
}
