//! What the two learned nets share: the format of their files, and the range of their estimates.

/// A net's estimate is clamped to plus or minus this eval.
pub(super) const MAX_NET_ESTIMATE: f32 = 4000.0;

/// Decodes a file from `assets/weights/`, which is a list of little-endian 16-bit numbers.
pub(super) fn read_weights(bytes: &[u8]) -> Vec<i16> {
    let (pairs, _) = bytes.as_chunks();
    pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}
