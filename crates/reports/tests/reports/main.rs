//! What the reports say.

mod catalogue;
mod contests;
mod judge;
mod mistakes;
mod practice;
mod table;
