//! The bookkeeping of proof-number search.
//!
//! A position's *proof number* is roughly how many positions must still be solved to prove that the
//! attacker wins, and its *disproof number* how many to prove that the attack fails. Zero means
//! done.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// The proof or disproof number of an impossible goal. It is a quarter of the range, so that sums
/// do not overflow.
pub(super) const INFINITE: u32 = u32::MAX / 4;

/// The side to move. The attacker moves at an OR node, and the defender at an AND node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Attacker,
    Defender,
}

/// What is known about the attack in one position.
#[derive(Debug, Clone, Copy)]
pub(super) struct ProofNumbers {
    pub proof: u32,
    pub disproof: u32,
    /// Once the win is proven, the most marks on the final board.
    pub final_marks: u16,
}

/// The same two numbers as the player to move sees them, which lets one piece of code serve both
/// players. The literature calls them phi and delta.
#[derive(Debug, Clone, Copy)]
pub(super) struct MoverNumbers {
    pub to_succeed: u32,
    pub to_fail: u32,
}

impl ProofNumbers {
    pub const DISPROVEN: Self = Self { proof: INFINITE, disproof: 0, final_marks: 0 };
    /// The thresholds that only a solved position reaches.
    pub const UNLIMITED: Self = Self { proof: INFINITE, disproof: INFINITE, final_marks: 0 };

    pub fn proven(final_marks: u16) -> Self {
        Self { proof: 0, disproof: INFINITE, final_marks }
    }

    pub fn is_proven(self) -> bool {
        self.proof == 0
    }

    pub fn is_solved(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    /// Returns the most marks on the final board, if the win is proven.
    pub fn win(self) -> Option<u16> {
        self.is_proven().then_some(self.final_marks)
    }

    pub fn for_mover(self, side: Side) -> MoverNumbers {
        match side {
            Side::Attacker => MoverNumbers { to_succeed: self.proof, to_fail: self.disproof },
            Side::Defender => MoverNumbers { to_succeed: self.disproof, to_fail: self.proof },
        }
    }

    pub fn from_mover(side: Side, numbers: MoverNumbers) -> Self {
        let MoverNumbers { to_succeed, to_fail } = numbers;
        match side {
            Side::Attacker => Self { proof: to_succeed, disproof: to_fail, final_marks: 0 },
            Side::Defender => Self { proof: to_fail, disproof: to_succeed, final_marks: 0 },
        }
    }
}

/// A hash map that is keyed by Zobrist hashes.
pub(super) type ZobristMap<T> = HashMap<u64, T, BuildHasherDefault<IdentityHasher>>;

/// Passes a position's key through unchanged, because the key is a good hash already.
#[derive(Default)]
pub(super) struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a key is a u64"));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
