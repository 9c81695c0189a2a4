//! The program's imports point down the list in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// The layers, from the top down. Tests in any layer may also use the `testing` module.
const LAYERS: [&str; 15] = [
    "commands", "launch", "server", "cli", "frontend", "tui", "bots", "ui", "app", "store",
    "coach", "formats", "text", "club", "play",
];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn no_layer_imports_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (depth, layer) in LAYERS.iter().enumerate() {
        let folder = source.join(layer);
        let files =
            if folder.is_dir() { files_in(&folder) } else { vec![folder.with_extension("rs")] };
        for file in files {
            let text = fs::read_to_string(&file).unwrap();
            for rest in text.split("crate::").skip(1) {
                let target = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                let is_allowed = LAYERS[depth..].contains(&target) || target == "testing";
                assert!(is_allowed, "{file:?} imports {target:?}");
            }
        }
    }
}

#[test]
fn no_part_of_the_engine_imports_one_above_it() {
    let engine = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/engine");
    let above = ["cpu::", "analysis::", "combined_search::", "search::"];
    for (part, above) in [("search", &above[..3]), ("game", &above[..])] {
        for file in files_in(&engine.join(part)) {
            let text = fs::read_to_string(&file).unwrap();
            assert_eq!(above.iter().find(|name| text.contains(*name)), None, "{file:?}");
        }
    }
}
