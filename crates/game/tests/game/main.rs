//! Matches through their public face.

mod board;
mod boxed;
mod play;
mod views;
