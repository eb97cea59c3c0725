//! Matches through their public face.

mod boxed;
mod play;
mod views;
