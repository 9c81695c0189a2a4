//! Checks the numbers in a list of moves. A number that is out of sequence means that a move is
//! missing or duplicated, which would give every later move to the wrong player.

/// The numbering schemes that are consistent with the numbers so far.
pub struct Numbering {
    /// The latest number, or 0 before the first.
    latest: usize,
    /// Whether they could count single moves: `1. a1 2. b2`.
    may_count_moves: bool,
    /// Whether they could count pairs of moves: `1. a1 b2 2. c3`.
    may_count_pairs: bool,
}

impl Numbering {
    pub fn new() -> Self {
        Self { latest: 0, may_count_moves: true, may_count_pairs: true }
    }

    /// Checks a number that comes after this many moves.
    pub fn take_number(&mut self, digits: &str, moves_played: usize) -> Result<(), String> {
        const OUT_OF_STEP: &str = "its number does not follow on";
        let number: usize = digits.parse().map_err(|_| OUT_OF_STEP)?;
        let is_next = number == self.latest + 1;
        // A pair's number may be repeated before O's move, as in `1. a1 1... b2`.
        let suits_a_pair =
            if moves_played.is_multiple_of(2) { is_next } else { number == self.latest };

        self.may_count_moves &= is_next && number == moves_played + 1;
        self.may_count_pairs &= suits_a_pair && number == moves_played / 2 + 1;
        self.latest = number;
        self.check(OUT_OF_STEP)
    }

    /// Checks a move that comes after this many others.
    pub fn take_move(&mut self, moves_played: usize) -> Result<(), String> {
        self.may_count_moves &= self.latest == moves_played + 1;
        self.check("it shares a number, but each move before it has its own")
    }

    /// Checks the dots that stand for X's half of a pair.
    pub fn take_ellipsis(&mut self) -> Result<(), String> {
        self.may_count_moves = false;
        self.check("its dots stand for half of a pair, but the numbers count single moves")
    }

    fn check(&self, error: &str) -> Result<(), String> {
        if self.may_count_moves || self.may_count_pairs { Ok(()) } else { Err(error.into()) }
    }
}
