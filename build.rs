//! Links the Linux release so that it starts sooner and keeps less resident.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=assets/seldom-run.ld");
    let is = |name, value: &str| var(name).unwrap_or_default() == value;
    // Only the usual linkers are sure to take these arguments.
    let has_usual_linker = is("RUSTC_LINKER", "") && is("CARGO_ENCODED_RUSTFLAGS", "");
    if is("CARGO_CFG_TARGET_OS", "linux") && is("PROFILE", "release") && has_usual_linker {
        set_seldom_run_code_apart();
        if is("CARGO_CFG_TARGET_ENV", "gnu") && var("HOST") == var("TARGET") {
            link_the_unwinder_in();
        }
    }
}

/// Linux maps a program's pages 64 KiB at a time, so code that is scattered is resident whether it
/// runs or not.
fn set_seldom_run_code_apart() {
    let root = var("CARGO_MANIFEST_DIR").unwrap_or_default();
    println!("cargo::rustc-link-arg-bins=-T{root}/assets/seldom-run.ld");
}

/// Every launch would otherwise load libgcc_s, which is there only for panics.
fn link_the_unwinder_in() {
    let answer = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    if answer.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim()).is_file()) {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}
