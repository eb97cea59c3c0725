//! A notebook's file, shared safely between sessions and saved so that no crash leaves half of it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use whodunit_reports::{Worded, say};

use super::source::read_input;
use crate::failure::Failure;
use crate::input::Input;
use crate::language;

pub(super) struct Store {
    /// As the player gave it.
    name: String,
    /// Through a link, it is the target that changes.
    path: PathBuf,
}

/// The file and what it holds, which no other session can change meanwhile.
struct Locked {
    file: File,
    bytes: Vec<u8>,
}

impl Store {
    /// Fails now if no notebook could be kept at `path`. A file that is not there is not left there.
    pub(super) fn open(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        if path.as_os_str() == "-" || path.exists() && !path.is_file() {
            return Err(Failure::at(name, say!(language(), store_no_file)));
        }
        let tried = || {
            let is_new = !path.exists();
            if is_new {
                File::options().append(true).create(true).open(path)?;
            }
            let store = Self { name: name.clone(), path: fs::canonicalize(path)? };
            let locked = store.lock(is_new)?;
            // Only a session that was killed leaves this.
            let _ = fs::remove_file(store.copy());
            match (locked.bytes.is_empty(), is_new) {
                (true, true) => fs::remove_file(&store.path)?,
                (true, false) => drop(File::options().write(true).open(path)?),
                (false, _) => {}
            }
            Ok(store)
        };
        tried().map_err(|error: io::Error| Failure::within(&name, error))
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// The text as it is now; none if there is no file.
    pub(super) fn read(&self) -> Result<String, Failure> {
        match self.lock(false) {
            Ok(locked) => self.text(&locked),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(Failure::within(&self.name, error)),
        }
    }

    /// Saves what `change` makes of the text as it is at this moment.
    pub(super) fn change(
        &self,
        change: impl FnOnce(&str) -> Result<String, Failure>,
    ) -> Result<(), Failure> {
        let not_saved = |error: io::Error| {
            Failure::at(
                &self.name,
                say!(language(), store_not_saved, error = error.words(language())),
            )
        };
        let locked = self.lock(true).map_err(not_saved)?;
        let text = change(&self.text(&locked)?)?;
        self.save(locked, text.as_bytes()).map_err(not_saved)
    }

    /// Saves `new`, unless the text is no longer `old`.
    pub(super) fn replace(&self, old: &str, new: &str) -> Result<(), Failure> {
        self.change(|now| match now == old {
            true => Ok(new.to_owned()),
            false => Err(Failure::at(&self.name, say!(language(), store_changed))),
        })
    }

    fn text(&self, locked: &Locked) -> Result<String, Failure> {
        let bytes = io::Cursor::new(locked.bytes.clone());
        Ok(read_input(Input::decoding(&self.name, bytes))?.1)
    }

    fn lock(&self, to_write: bool) -> io::Result<Locked> {
        loop {
            let file =
                File::options().read(true).write(to_write).create(to_write).open(&self.path)?;
            match if to_write { file.lock() } else { file.lock_shared() } {
                Err(error) if error.kind() != io::ErrorKind::Unsupported => return Err(error),
                _ => {}
            }
            // Whoever held the lock may have put another file in this one's place.
            if Handle::from_path(&self.path).ok() == Some(Handle::from_file(file.try_clone()?)?) {
                // In any encoding, this much is past the limit.
                let (most, mut bytes) = (4 * whodunit_cards::MAX_NOTEBOOK_BYTES, Vec::new());
                (&file).take(most as u64).read_to_end(&mut bytes)?;
                return Ok(Locked { file, bytes });
            }
        }
    }

    /// Lines are added and cut off in place. Only a change in the middle needs a copy.
    fn save(&self, Locked { mut file, bytes }: Locked, text: &[u8]) -> io::Result<()> {
        let permissions = file.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                say!(language(), store_read_only),
            ));
        }
        if let Some(more) = text.strip_prefix(&bytes[..]) {
            let end = file.seek(SeekFrom::End(0))?;
            let added = file.write_all(more).and_then(|()| file.sync_all());
            added.or_else(|error| file.set_len(end).and(Err(error)))?;
        } else if bytes.starts_with(text) {
            file.set_len(text.len() as u64)?;
            file.sync_all()?;
        } else {
            let _ = fs::remove_file(self.copy());
            let replaced = File::create_new(self.copy()).and_then(|mut copy| {
                copy.set_permissions(permissions)?;
                copy.write_all(text)?;
                copy.sync_all()?;
                // Some disks replace no file that is open. There, that guards it as well as the lock.
                let rename = || fs::rename(self.copy(), &self.path);
                rename().or_else(|_| {
                    drop(file);
                    rename()
                })
            });
            replaced.inspect_err(|_| drop(fs::remove_file(self.copy())))?;
        }
        // This makes a new name durable. Windows cannot open a folder, and the file is whole anyway.
        let _ = self.path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    /// Always the same name, so that the next session can clear it away.
    fn copy(&self) -> PathBuf {
        let name = self.path.file_name().unwrap_or_default();
        self.path.with_file_name(OsString::from_iter([".".as_ref(), name, ".saving".as_ref()]))
    }
}
