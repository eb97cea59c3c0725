//! Exact deduction in hidden-card games.
