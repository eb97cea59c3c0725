//! Exact deduction in hidden-card games.

pub mod contest;
