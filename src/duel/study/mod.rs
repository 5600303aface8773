//! One fighter tried every way: with each spread of IVs, and with each set of moves.

pub mod ivs;
pub mod movesets;
