//! Keeps the code that a game never runs apart from the rest. Linux maps a program's pages 64 KiB at
//! a time, so code that is scattered is resident whether it runs or not.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=assets/seldom-run.ld");
    let is = |name, value: &str| var(name).unwrap_or_default() == value;
    // Only the usual linkers are sure to read the script.
    let has_usual_linker = is("RUSTC_LINKER", "") && is("CARGO_ENCODED_RUSTFLAGS", "");
    if is("CARGO_CFG_TARGET_OS", "linux") && is("PROFILE", "release") && has_usual_linker {
        let root = var("CARGO_MANIFEST_DIR").unwrap_or_default();
        println!("cargo::rustc-link-arg-bins=-T{root}/assets/seldom-run.ld");
    }
}
