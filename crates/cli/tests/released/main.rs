//! What users stored with a release still opens. The data files here are those releases' own
//! output: never refresh them.

mod notebooks;
#[allow(dead_code, reason = "each test file uses its own part of this")]
#[path = "../process/mod.rs"]
mod process;
