//! Who sits at a table, what happens there, and the facts that follow.

pub(crate) mod answer;
mod check;
pub(crate) mod event;
pub(crate) mod fact;
pub(crate) mod seat;
pub(crate) mod seated;
pub(crate) mod setup;
