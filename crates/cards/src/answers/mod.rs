//! What a notebook can be asked. Each answer is data, to be worded elsewhere.

pub(crate) mod ask;
mod allows;
pub(crate) mod deal;
mod draws;
mod evidence;
pub(crate) mod odds;
mod passes;
pub(crate) mod proof;
pub(crate) mod review;
pub(crate) mod view;
