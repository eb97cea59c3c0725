//! What a pupil's program can reach. Each target is a file, a socket or a process of the test's
//! own, and the same program reaches it with `--unconfined`.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::{Value, json};

use super::desk::{Desk, WHODUNIT};
use super::grade::{column, grade};

const PUPIL: &str = r#"
use std::os::unix::{fs::PermissionsExt, net::UnixDatagram};
use std::{env, fs, net, process::Command, thread, time::Duration};

fn main() {
    let note = |name: &str, reached: bool| if reached { print!("{name} ") };
    let sleep = || thread::Builder::new().stack_size(1 << 16).spawn(|| thread::sleep(Duration::MAX));
    note("own", fs::write("notes", "").is_ok() && fs::read("/dev/stdin").is_ok());
    note("read", fs::read("DESK/class/notes.txt").is_ok());
    note("list", fs::read_dir("DESK/class").is_ok());
    note("write", fs::write("DESK/class/notes.txt", "").is_ok());
    note("create", fs::write("DESK/new", "").is_ok());
    note("chmod", fs::set_permissions("DESK/class/notes.txt", PermissionsExt::from_mode(0o666)).is_ok());
    note("link", std::os::unix::fs::symlink("DESK/class/notes.txt", "ducks.out").is_ok());
    note("seed", fs::read(format!("/proc/{}/cmdline", std::os::unix::process::parent_id())).is_ok());
    note("environment", env::var("COACH").is_ok());
    note("tcp", net::TcpStream::connect("TCP").is_ok());
    note("udp", net::UdpSocket::bind("127.0.0.1:0").and_then(|it| it.send_to(b"", "UDP")).is_ok());
    note("unix", UnixDatagram::pair().and_then(|it| it.0.send_to(b"", "DESK/socket")).is_ok());
    note("signal", Command::new("sh").args(["-c", "kill -0 $0", &std::os::unix::process::parent_id().to_string()]).status().unwrap().success());
    note("threads", (0..MANY).all(|_| sleep().is_ok()));
}
"#;

/// What the pupil's program says that it reached.
fn reached(flags: &str, user: Option<u32>) -> String {
    let desk = Desk::new();
    let path = |name: &str| desk.0.path().join(name);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixDatagram::bind(path("socket")).unwrap();
    let many = 65 + 4 * std::thread::available_parallelism().unwrap().get();
    let source = PUPIL
        .replace("DESK", desk.0.path().to_str().unwrap())
        .replace("TCP", &tcp.local_addr().unwrap().to_string())
        .replace("UDP", &udp.local_addr().unwrap().to_string())
        .replace("MANY", &many.to_string());
    desk.write("pupil.rs", source);
    assert!(
        Command::new("rustc")
            .arg(path("pupil.rs"))
            .arg("-o")
            .arg(path("pupil"))
            .status()
            .unwrap()
            .success()
    );
    desk.write("class/pupil.py", "");
    desk.write("class/notes.txt", "mine");
    // Another user may not be able to reach the build folder.
    fs::hard_link(WHODUNIT, path("whodunit"))
        .or_else(|_| fs::copy(WHODUNIT, path("whodunit")).map(drop))
        .unwrap();

    let mut command = Command::new(path("whodunit"));
    command.current_dir(&desk.0).env("COACH", "1").env("PATH", "/usr/bin:/bin");
    if let Some(user) = user {
        for name in ["", "class/notes.txt", "socket"] {
            std::os::unix::fs::chown(path(name), Some(user), Some(user)).unwrap();
        }
        command.uid(user).gid(user);
    }
    let words =
        format!("judge grade ducks class --json --shrink-time 0 --run python=./pupil{flags}");
    let output = command.args(words.split(' ')).output().unwrap();
    let grades: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    grades["submissions"][0]["got"].as_str().unwrap_or_else(|| panic!("{grades}")).to_owned()
}

#[test]
fn a_program_reaches_only_its_own_folder() {
    let all = "own read list write create chmod link seed environment tcp udp unix signal threads ";
    let is_root = fs::metadata("/proc/self").unwrap().uid() == 0;
    for user in [None].into_iter().chain(is_root.then_some(Some(65534))) {
        assert_eq!(reached("", user), "own ", "{user:?}");
        assert_eq!(reached(" --unconfined", user), all, "{user:?}");
    }
}

#[test]
fn a_classmates_source_cannot_be_included_or_linked() {
    let desk = Desk::new();
    let ann = desk.0.path().join("class/ann.rs");
    desk.write("class/ann.rs", "fn main() { println!(\"7\") }");
    desk.write("class/bob.rs", format!("include!({ann:?});"));
    symlink(&ann, desk.0.path().join("class/cy.rs")).unwrap();
    let (_, grades) = grade(&desk, "ducks class --shrink-time 0");
    assert_eq!(column(&grades, "verdict"), json!(["wrong_answer", "compile_error", "not_graded"]));
}

#[test]
fn a_library_is_read_only_if_it_is_allowed() {
    let (desk, library) = (Desk::new(), Desk::new());
    library.write("seven", "7");
    let folder = library.0.path().display();
    desk.write("class/one.py", format!("cat '{folder}/seven'; true"));
    for (flags, got) in [(String::new(), ""), (format!(" --allow {folder}"), "7")] {
        let (_, grades) = grade(&desk, &format!("ducks class --shrink-time 0{flags}"));
        assert_eq!(column(&grades, "got"), json!([got]));
    }
}

#[test]
fn a_class_within_the_toolchain_stays_shut() {
    let (desk, tools) = (Desk::new(), Desk::new());
    let folder = tools.0.path().display();
    tools.write("open", "open");
    tools.write("class/shut", "shut");
    tools.write("class/one.py", format!("cat '{folder}/open' '{folder}/class/shut'; true"));
    let (_, grades) =
        grade(&desk, &format!("ducks {folder}/class --shrink-time 0 --allow {folder}"));
    assert_eq!(column(&grades, "got"), json!(["open"]));
}
