/* For build.rs. A function's section is named after it, and so after its crate and module. */
SECTIONS {
  .text.seldom : {
    /* These always run, but a pattern below would match some of them. */
    *(.text.*raw_vec* .text.*3vec*reserve* .text.*begin_short_backtrace* .text.*MutexGuard*)
    *(.text.*insertion_sort* .text.*insert_tail* .text.*with_outlook* .text.*drop_in_place*host..Host*)
    /* keys.toml */
    *(.text.*toml* .text.*winnow*)
    /* hosting */
    *(.text.*russh* .text.*ssh_* .text.*tokio* .text.*frontend*ssh* .text.*play*club* .text.*mio*)
    *(.text.*crypto* .text.*rsa* .text.*ecdsa* .text.*curve* .text.*prime* .text.*p256* .text.*p384*)
    *(.text.*p521* .text.*25519* .text.*ml_kem* .text.*lattice* .text.*sha2* .text.*aes* .text.*ring_core*)
    *(.text.*4ring* .text.*3der* .text.*pkcs* .text.*cipher* .text.*keccak* .text.*lobby* .text.*store*tables*)
    /* the commands, and reading what people write */
    *(.text.*clap_complete* .text.*clap_mangen* .text.*roff* .text.*clap_builder*output* .text.*serde*)
    *(.text.*clap_builder?error* .text.*clap_builder..error* .text.*cli*Call* .text.*cli*manual* .text.*flt2dec* .text.*fmt*float*)
    *(.text.*frontend*commands* .text.*frontend*plain* .text.*text*import* .text.*sgf_parse*)
    /* reviews, puzzles and the large boards */
    *(.text.*review* .text.*puzzle* .text.*past_games* .text.*outlook* .text.*slice*sort*)
    *(.text.*gomoku* .text.*prover* .text.*shape_net* .text.*search*ultimate* .text.*search*timed*)
    /* panics, and running `locale` */
    *(.text.*gimli* .text.*addr2line* .text.*demangle* .text.*miniz* .text.*backtrace* .text.*process*Command*)
  }
} INSERT AFTER .text;
