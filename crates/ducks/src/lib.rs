//! The fewest callers behind an interleaved recording.
