/* For build.rs. A function's section is named after it, and so after its crate and module. */
SECTIONS {
  .text.seldom : {
    /* hosting */
    *(.text.*russh* .text.*ssh_* .text.*tokio* .text.*frontend*ssh* .text.*play*club* .text.*mio*)
    *(.text.*crypto* .text.*rsa* .text.*ecdsa* .text.*curve* .text.*prime* .text.*p256* .text.*p384*)
    *(.text.*p521* .text.*25519* .text.*ml_kem* .text.*lattice* .text.*sha2* .text.*aes* .text.*ring_core*)
    *(.text.*4ring* .text.*3der* .text.*pkcs*)
    /* the commands, and reading what people write */
    *(.text.*clap_complete* .text.*clap_mangen* .text.*roff* .text.*help_template* .text.*serde*)
    *(.text.*frontend*commands* .text.*frontend*plain* .text.*text*import* .text.*sgf_parse*)
    *(.text.*toml* .text.*winnow*)
    /* the large boards */
    *(.text.*gomoku* .text.*prover* .text.*shape_net* .text.*search*ultimate* .text.*search*timed*)
    /* panics */
    *(.text.*gimli* .text.*addr2line* .text.*demangle* .text.*miniz* .text.*backtrace_rs*)
  }
} INSERT AFTER .text;
