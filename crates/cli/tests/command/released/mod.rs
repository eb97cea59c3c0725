//! What users stored with a release still opens. The data files here are those releases' own
//! output: never refresh them.

mod notebooks;
