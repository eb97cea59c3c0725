//! Precompiles the two headers that are most of the work of a build, and keeps them between runs.

use std::ffi::OsString;
use std::time::Duration;
use std::{fs, io};

use super::build::write;
use super::toolchain::Toolchain;
use super::{digest, once};
use crate::obstacle::Obstacle;

pub(super) const EVERYTHING: &str = "bits/stdc++.h";
pub(super) const TESTLIB: &str = "testlib.h";

/// Fully optimising testlib takes longer than all the runs of a generator or a validator, and
/// they use little of it. On Windows it would insist on carriage returns.
const FOR_TESTLIB: [&str; 4] = ["-Og", "-fno-inline", "-fwhole-program", "-DFOR_LINUX"];
/// A header is some 100 MB, and one for a compiler that is gone must not stay for ever.
const KEPT: Duration = Duration::from_secs(30 * 24 * 3600);

impl Toolchain<'_> {
    /// Makes our own C++ command quicker for `code`. It may use `testlib` if it is a problem's.
    pub(super) fn hasten(&mut self, words: &mut Vec<String>, code: &str, testlib: Option<&[u8]>) {
        let testlib = testlib.filter(|_| code.contains(TESTLIB));
        if testlib.is_some() {
            // After the compiler's own -O, and before the folder that differs for each build.
            words.splice(2..2, FOR_TESTLIB.map(String::from));
        }
        let first = code.lines().find(|line| line.trim_start().starts_with('#'));
        let name = if testlib.is_some() { TESTLIB } else { EVERYTHING };
        // Without a header that could be made, the build is only slower.
        if first.is_some_and(|line| line.contains(name))
            && let Ok(folder) = self.precompile(words, name, testlib)
        {
            self.readable.push(folder.clone().into());
            // GCC takes `NAME.gch` in place of NAME, but finds a source's neighbour first.
            words.extend(match testlib {
                Some(_) => ["-include".into(), format!("{folder}/{TESTLIB}")],
                None => ["-I".into(), folder],
            });
        }
    }

    fn precompile(
        &self,
        words: &[String],
        name: &str,
        text: Option<&[u8]>,
    ) -> Result<String, Obstacle> {
        let words = Vec::from_iter(words.iter().take_while(|it| *it != "-idirafter"));
        let cache =
            self.examiner.tools.cache.as_ref().unwrap_or(&self.examiner.dir).join("headers");
        let installed = fs::metadata(words[0])?.modified()?;
        let dir = cache.join(digest((&words, installed, text)));
        if let Ok(mark) = fs::File::open(dir.join("made")) {
            // To go without is quicker than to wait for whoever is making it.
            mark.try_lock_shared().map_err(io::Error::from)?;
        }
        once(&dir.join("made"), || {
            for old in fs::read_dir(&cache)?.flatten() {
                if old.metadata()?.modified()?.elapsed().is_ok_and(|age| age > KEPT) {
                    fs::remove_dir_all(old.path())?;
                }
            }
            // A broken header must not spoil the mark, nor any other header.
            let desk = dir.join("include");
            fs::create_dir_all(desk.join("bits"))?;
            write(&desk.join("all.h"), format!("#include \"{name}\"\n").as_bytes())?;
            text.map_or(Ok(()), |text| write(&desk.join(name), text))?;
            let more = ["-xc++-header", "all.h", "-o", &format!("{name}.gch")].map(OsString::from);
            let words = Vec::from_iter(words.into_iter().map(OsString::from).chain(more));
            Toolchain { dir: desk, ..self.clone() }.compile(&words)?;
            Ok(name.to_owned())
        })?;
        Ok(dir.join("include").display().to_string())
    }
}
