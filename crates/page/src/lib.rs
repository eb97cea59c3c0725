//! The notebook page: its files, and the one function that answers it, whether that runs in a
//! server or as WebAssembly. A [`Host`] deals for friends who each have the page open.

#[cfg(feature = "files")]
mod files;
mod request;

#[cfg(feature = "files")]
pub use crate::files::file;
pub use crate::request::{
    Caller, Host, Keeper, MAX_REQUEST_BYTES, MAX_TABLES, Token, needs_search, respond,
};
