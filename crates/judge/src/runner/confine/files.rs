//! What a confined program may open.

use std::fs;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};

/// The first that guards against truncation: Linux 6.2.
const LANDLOCK: ABI = ABI::V3;

const SYSTEM: &str = "/bin /lib /lib64 /usr/bin /usr/include /usr/lib /usr/lib64 /usr/libexec \
    /usr/share /usr/local/bin /usr/local/include /usr/local/lib /nix/store /dev/random \
    /dev/urandom /dev/zero /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu \
    /etc/ssl/openssl.cnf /etc/crypto-policies /etc/localtime";
/// How the names of a toolchain's settings in /etc start.
const SETTINGS: [&str; 4] = ["ld.so", "java", "python", "pypy"];

pub(super) fn system() -> impl Iterator<Item = PathBuf> {
    let settings = children("/etc".as_ref()).filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        SETTINGS.iter().any(|start| name.starts_with(start))
    });
    SYSTEM.split_whitespace().map(PathBuf::from).chain(settings)
}

/// All of `paths` but the private folders in them. Landlock can only open a whole folder.
pub(super) fn open_parts(
    paths: impl Iterator<Item = PathBuf>,
    private: &[PathBuf],
) -> Vec<PathBuf> {
    let (mut open, mut left) = (Vec::new(), Vec::from_iter(paths.flat_map(fs::canonicalize)));
    while let Some(path) = left.pop() {
        if !private.iter().any(|private| private.starts_with(&path)) {
            open.push(path);
        } else if !private.contains(&path) {
            left.extend(children(&path).filter(|child| !child.is_symlink()));
        }
    }
    open
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Whether Landlock keeps signals within a run: from Linux 6.12.
pub(super) fn guards_signals() -> bool {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}

pub(super) fn rules<'a>(
    readable: impl Iterator<Item = &'a PathBuf>,
    desk: &Path,
) -> Result<RulesetCreated, RulesetError> {
    // We read what a run leaves in its folder, so nothing there may lead elsewhere or block.
    let special = make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock});
    let all = AccessFs::from_all(LANDLOCK);
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(all)?
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules([desk, "/dev/null".as_ref()], all & !special))
}
