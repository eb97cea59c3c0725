//! `whodunit judge`, as a process.

mod check;
#[cfg(target_os = "linux")]
mod classes;
#[cfg(target_os = "linux")]
mod confined;
mod desk;
#[cfg(target_os = "linux")]
mod folders;
#[cfg(target_os = "linux")]
mod grade;
mod learn;
mod stress;
#[cfg(target_os = "linux")]
mod unruly;
