//! Where the friends' tables are kept: a log for each, which only this user can read.

use std::collections::HashMap;
use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use etcetera::BaseStrategy;
use tokio::sync::broadcast;
use whodunit_page::{Keeper, Token};

use super::lan::Key;

const ABANDONED_AFTER: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const EXTENSION: &str = "jsonl";
const KEY_FILE: &str = "key";
/// A watcher who falls further behind just looks at the table again.
const NEWS_KEPT: usize = 1024;

pub(super) struct Folder {
    /// A user with no home folder can still keep notes.
    path: Option<PathBuf>,
    /// Each is locked, so that a second server leaves it alone.
    logs: Mutex<HashMap<Token, Arc<File>>>,
    /// The key of `--lan`, which the phones at a table must find unchanged after a restart.
    key: Mutex<Option<Key>>,
    pub(super) news: broadcast::Sender<Token>,
}

impl Folder {
    /// Nothing is written until a table is opened.
    pub(super) fn new(path: Option<PathBuf>) -> Self {
        let data = || etcetera::choose_base_strategy().ok().map(|base| base.data_dir());
        Self {
            path: path.or_else(|| Some(data()?.join("whodunit").join("tables"))),
            logs: Mutex::default(),
            key: Mutex::default(),
            news: broadcast::Sender::new(NEWS_KEPT),
        }
    }

    /// The logs that are there.
    pub(super) fn list(&self) -> Vec<(Token, PathBuf)> {
        let entries = self.path.iter().flat_map(fs::read_dir).flatten().flatten();
        let named = |path: PathBuf| {
            let stem = path.file_stem().filter(|_| path.extension() == Some(EXTENSION.as_ref()));
            Some((stem?.to_str()?.parse().ok()?, path))
        };
        entries.filter_map(|entry| named(entry.path())).collect()
    }

    /// Takes over a log if `restore` accepts it and no other server has it. A last line that was
    /// cut short was never acknowledged, and goes. One that lacks only its line break gets it.
    pub(super) fn take_up(
        &self,
        table: Token,
        restore: impl FnOnce(&str) -> Result<(), String>,
    ) -> io::Result<()> {
        let mut file = private().open(self.log(table)?)?;
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => return Ok(()),
            other => other?,
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let last = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let is_whole = serde_json::from_slice::<serde_json::Value>(&bytes[last..]).is_ok();
        let whole = if is_whole { bytes.len() } else { last };
        let log = str::from_utf8(&bytes[..whole]).map_err(io::Error::other)?;
        restore(log).map_err(io::Error::other)?;
        if is_whole {
            file.write_all(b"\n")?;
        } else if whole < bytes.len() {
            file.set_len(whole as u64)?;
        }
        locked(&self.logs).insert(table, Arc::new(file));
        Ok(())
    }

    /// The last start's key while its tables are open, and otherwise a new one.
    pub(super) fn key(&self) -> io::Result<Key> {
        let has_tables = !locked(&self.logs).is_empty();
        let kept = || fs::read_to_string(self.path().ok()?.join(KEY_FILE)).ok()?.parse().ok();
        let key = has_tables.then(kept).flatten().map(Key).map_or_else(Key::random, Ok)?;
        *locked(&self.key) = Some(key);
        if has_tables {
            self.keep_key()?;
        }
        Ok(key)
    }

    fn keep_key(&self) -> io::Result<()> {
        let Some(key) = *locked(&self.key) else { return Ok(()) };
        // Keys are all of one length, so the old one is written over and the file is never empty.
        let mut file = private().create(true).open(self.path()?.join(KEY_FILE))?;
        file.write_all(key.to_string().as_bytes())?;
        file.sync_data()
    }

    fn path(&self) -> io::Result<&Path> {
        self.path.as_deref().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn log(&self, table: Token) -> io::Result<PathBuf> {
        Ok(self.path()?.join(format!("{table}.{EXTENSION}")))
    }

    fn create(&self, table: Token) -> io::Result<Arc<File>> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(self.path()?)?;
        self.keep_key()?;
        let file = Arc::new(private().create_new(true).open(self.log(table)?)?);
        file.try_lock()?;
        locked(&self.logs).insert(table, file.clone());
        Ok(file)
    }
}

impl Keeper for Folder {
    fn append(&self, table: Token, lines: &str) -> io::Result<()> {
        let known = locked(&self.logs).get(&table).cloned();
        let file = known.map_or_else(|| self.create(table), Ok)?;
        let end = (&*file).seek(SeekFrom::End(0))?;
        let written = (&*file).write_all(lines.as_bytes()).and_then(|()| file.sync_data());
        match written {
            Err(_) if end == 0 => self.remove(table)?,
            Err(_) => file.set_len(end)?,
            Ok(()) => {}
        }
        written
    }

    fn remove(&self, table: Token) -> io::Result<()> {
        fs::remove_file(self.log(table)?)?;
        locked(&self.logs).remove(&table);
        Ok(())
    }

    fn is_abandoned(&self, table: Token) -> bool {
        let idle = || self.log(table).ok()?.metadata().ok()?.modified().ok()?.elapsed().ok();
        idle().is_some_and(|idle| idle > ABANDONED_AFTER)
    }

    fn chance(&self) -> io::Result<[Token; 2]> {
        Ok([Key::random()?.0, Key::random()?.0])
    }

    fn announce(&self, table: Token) {
        // It fails only when nobody watches.
        self.news.send(table).ok();
    }
}

/// On Windows the data folder's own permissions keep other users out.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true);
    options
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
