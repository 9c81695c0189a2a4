//! Remakes the weights in `assets/weights/` from self-play. It takes no earlier weights, and the
//! same seed gives the same ones.
//!
//! `cargo run --release --features train --bin train -- [ultimate|gomoku] [SEED]`

use tictactoe::train::{gomoku, ultimate};

type Train = fn(u64) -> Vec<i16>;

fn main() -> std::io::Result<()> {
    let arguments = Vec::from_iter(std::env::args());
    let seed = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    let mut boards: Vec<(&str, Train)> =
        vec![("ultimate", ultimate::train), ("gomoku", gomoku::train)];
    if let Some(&named) = boards.iter().find(|(name, _)| arguments.iter().any(|each| each == name))
    {
        boards = vec![named];
    }
    for (name, train) in boards {
        let started = std::time::Instant::now();
        let bytes = Vec::from_iter(train(seed).into_iter().flat_map(i16::to_le_bytes));
        std::fs::write(format!("{}/assets/weights/{name}.bin", env!("CARGO_MANIFEST_DIR")), bytes)?;
        println!("{name}: written after {:.0?}", started.elapsed());
    }
    Ok(())
}
