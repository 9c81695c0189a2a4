//! Bit sets: integers in which bit `n` is set if `n` is a member.

/// Returns the indices of the bits that are set, lowest first.
pub(crate) fn set_bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest: u64 = mask.into();
    std::iter::from_fn(move || {
        if rest == 0 {
            return None;
        }
        let lowest = rest.trailing_zeros() as usize;
        // Subtracting one borrows from the lowest set bit, so this clears that bit.
        rest &= rest - 1;
        Some(lowest)
    })
}

/// Returns whether bit `number` is set.
pub(crate) fn has_bit(mask: u16, number: usize) -> bool {
    mask & (1 << number) != 0
}
