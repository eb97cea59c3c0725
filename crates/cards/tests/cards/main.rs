//! The card engine through its public face: against brute force, and by the laws it must obey.

mod ask;

mod doubts;
mod editing;
mod header;
mod laws;
mod limits;
mod names;
mod odds;
mod plain;
mod proofs;
mod review;
mod short;
mod tables;
mod typing;
mod weights;
