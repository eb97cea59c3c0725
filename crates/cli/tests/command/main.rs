//! Every command, as a process.

mod broadcast;
mod cards;
mod ducks;
mod friends;
mod judge;
mod korean;
mod play;
mod player;
mod process;
mod released;
mod review;
mod serve;
mod vienna;
