//! The judge kit as a library.

mod diagnosis;
mod export;
mod inputs;
#[cfg(feature = "runner")]
mod scores;
mod stress;
mod variants;
