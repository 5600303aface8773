//! What every page module shares.
