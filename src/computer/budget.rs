//! How long a computer may think.

use std::time::Duration;

/// A limit on thinking. However small, it gives a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// Time on the clock, so a busy machine thinks less.
    Time(Duration),
    /// Work done: 1,000 takes about 10 ms. With a seeded generator the answer is repeatable.
    Effort(u32),
}
