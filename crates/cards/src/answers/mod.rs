//! What a notebook can be asked. Each answer is data, to be worded elsewhere.

mod allows;
pub(crate) mod ask;
pub(crate) mod deal;
mod draws;
mod evidence;
mod narrowed;
pub(crate) mod odds;
mod passes;
pub(crate) mod proof;
pub(crate) mod review;
pub(crate) mod view;
