//! A shortest one-bit protocol for finding the parent.
