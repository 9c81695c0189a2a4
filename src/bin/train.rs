//! Remakes the weights in `assets/weights/` from self-play. Training starts from no earlier
//! weights, and the same seed gives the same result.
//!
//! `cargo run --release --features train --bin train -- --help`

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Instant;
use std::{fs, io};

use clap::{Parser, ValueEnum};
use tictactoe::Rules;
use tictactoe::train::{GenerationReport, TrainingPlan, train_gomoku, train_ultimate, tune_gomoku};

const SHIPPED_WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights");

/// Trains the engine's nets from self-play.
#[derive(Parser)]
#[command(name = "train")]
struct TrainArguments {
    /// The nets to train
    #[arg(value_enum, default_values = ["ultimate", "ultimate-most", "gomoku"])]
    nets: Vec<NetName>,

    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Play only one game in this many, for a quick trial
    #[arg(long, default_value = "1", requires = "elsewhere")]
    shrink: NonZeroU64,

    /// The folder to write to, in place of assets/weights/
    #[arg(long, group = "elsewhere")]
    out: Option<PathBuf>,

    /// Train nothing, but tune the search for five in a row and print its parameters
    #[arg(long, group = "elsewhere", conflicts_with = "nets")]
    tune: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum NetName {
    Ultimate,
    UltimateMost,
    Gomoku,
}

fn main() -> io::Result<()> {
    let arguments = TrainArguments::parse();
    let plan = TrainingPlan { seed: arguments.seed, shrink: arguments.shrink };
    if arguments.tune {
        for (name, value) in tune_gomoku(plan) {
            println!("{name}: {value:.2}");
        }
        return Ok(());
    }

    let folder = arguments.out.unwrap_or_else(|| SHIPPED_WEIGHTS.into());
    fs::create_dir_all(&folder)?;

    for net in arguments.nets {
        let started = Instant::now();
        let (file_name, contents) = match net {
            NetName::Ultimate => {
                ("ultimate.bin", train_ultimate(Rules::ULTIMATE, plan, print_report))
            }
            NetName::UltimateMost => {
                ("ultimate-most.bin", train_ultimate(Rules::ULTIMATE_MOST, plan, print_report))
            }
            NetName::Gomoku => ("gomoku.bin", train_gomoku(plan, print_report)),
        };
        let path = folder.join(file_name);
        fs::write(&path, contents)?;
        println!("wrote {} after {:.0?}", path.display(), started.elapsed());
    }
    Ok(())
}

fn print_report(report: GenerationReport) {
    let GenerationReport { generation, samples, squared_error } = report;
    println!("generation {generation}: {samples} positions, squared error {squared_error:.5}");
}
