//! `whodunit serve` as a process, on a loopback port of its own.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;
use whodunit_page::MAX_REQUEST_BYTES;

const GAMES: &str = r#"{"op": "games"}"#;
const NO_TABLES: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables");

struct Server {
    process: Child,
    address: String,
    /// What stands between the port and the closing slash of the link.
    key: String,
    /// Kept open, since the server may have more to print.
    output: BufReader<ChildStdout>,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

fn serve(port: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whodunit"));
    command.args(["serve", "--port", port, "--tables", NO_TABLES]).env("LC_ALL", "C");
    command
}

impl Server {
    fn start() -> Self {
        Self::start_with(&[])
    }

    /// Whatever address the link has, the tests go to loopback.
    fn start_with(flags: &[&str]) -> Self {
        let mut command = serve("0");
        command.args(flags).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let (mut output, mut line) =
            (BufReader::new(process.stdout.take().unwrap()), String::new());
        output.read_line(&mut line).unwrap();
        let (port, path) = line.trim_end().rsplit_once(':').unwrap().1.split_once('/').unwrap();
        let key = path.trim_end_matches('/').to_owned();
        Self { process, address: format!("127.0.0.1:{port}"), key, output }
    }

    fn port(&self) -> &str {
        self.address.strip_prefix("127.0.0.1:").unwrap()
    }

    fn send(&self, start: &str, headers: &str, body: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        let request = format!(
            "{start} HTTP/1.1\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        let reply = String::from_utf8_lossy(&reply);
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &format!("Host: {}\r\n", self.address), "")
    }

    fn post(&self, body: &str) -> Reply {
        self.send("POST /api", &format!("Host: {}\r\n", self.address), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn only_our_own_host_and_origin_are_answered() {
    let server = Server::start();
    let status = |headers: &str| {
        let headers = headers.replace("PORT", server.port()).replace('\n', "\r\n");
        [("GET /", ""), ("POST /api", GAMES)]
            .map(|(start, body)| server.send(start, &headers, body).status)
    };
    for ours in [
        "Host: 127.0.0.1:PORT\n",
        "Host: 127.0.0.1:PORT\nOrigin: http://127.0.0.1:PORT\n",
        "Host: localhost:PORT\nOrigin: http://localhost:PORT\n",
    ] {
        assert_eq!(status(ours), [200, 200], "{ours}");
    }
    for foreign in [
        "",
        "Host: other.example:PORT\n",
        "Host: localhost.other.example:PORT\n",
        "Host: 127.0.0.1\n",
        "Host: 127.0.0.1:PORT\nHost: other.example\n",
        "Host: 127.0.0.1:PORT\nOrigin: http://other.example:PORT\n",
        "Host: 127.0.0.1:PORT\nOrigin: http://127.0.0.1:1\n",
        "Host: 127.0.0.1:PORT\nOrigin: null\n",
    ] {
        assert_eq!(status(foreign), [403, 403], "{foreign}");
    }
}

#[test]
fn every_reply_carries_the_policy() {
    let server = Server::start();
    for reply in
        [server.get("/"), server.get("/none"), server.post(GAMES), server.send("GET /", "", "")]
    {
        let policy = "content-security-policy: default-src 'none'; script-src 'self';";
        assert!(reply.head.contains(policy), "{}", reply.head);
        assert!(!reply.head.contains("unsafe"));
    }
}

#[test]
fn size_and_work_are_capped() {
    let server = Server::start();
    let padded = |bytes| GAMES.to_owned() + &" ".repeat(bytes - GAMES.len());
    assert_eq!(server.post(&padded(MAX_REQUEST_BYTES)).status, 200);
    assert_eq!(server.post(&padded(MAX_REQUEST_BYTES + 1)).status, 413);

    let cards = Vec::from_iter((0..64).map(|card| format!("c{card}")));
    let notebook = format!(
        "game: clue\ndeck cards (16 hidden): {}\nplayers: Ann 1, Bob 47\nme: Ann\nhand: c0",
        cards.join(", ")
    );
    let reply = server.post(&json!({"op": "advise", "notebook": notebook}).to_string());
    // There are far too many questions to rank, so the adviser weighs a sample of them.
    assert!(reply.body.contains(r#""text":"Suggest c"#), "{}", reply.body);
}

#[test]
fn the_whole_page_is_served_and_nothing_else() {
    let server = Server::start();
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../page/files");
    let mut paths = vec![String::new()];
    while let Some(path) = paths.pop() {
        let file = format!("{}{path}", page.display());
        if let Ok(folder) = fs::read_dir(&file) {
            let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
            paths.extend(
                names.filter(|name| !name.starts_with('.')).map(|name| format!("{path}/{name}")),
            );
        } else if !path.ends_with(".d.ts") {
            let served = server.get(path.trim_end_matches("index.html")).body;
            assert_eq!(served, String::from_utf8_lossy(&fs::read(file).unwrap()), "{path}");
        }
    }
    for path in ["/Cargo.toml", "/../Cargo.toml", "/js"] {
        assert_eq!(server.get(path).status, 404);
    }
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let second = serve(server.port()).output().unwrap();
    assert_eq!(second.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&second.stderr).contains("choose another with --port"));
}

#[test]
fn on_a_network_every_route_needs_the_key() {
    let [server, other] = [(); 2].map(|()| Server::start_with(&["--lan"]));
    assert_eq!(server.key.len(), 32);
    let statuses = |prefix: &str| {
        [("GET", "/", ""), ("GET", "/js/main.js", ""), ("POST", "/api", GAMES), ("GET", "/no", "")]
            .map(|(method, path, body)| {
                server.send(&format!("{method} {prefix}{path}"), "Host: den.local\r\n", body).status
            })
    };
    assert_eq!(statuses(&format!("/{}", server.key)), [200, 200, 200, 404]);
    for wrong in ["", &format!("/{}", other.key), &format!("/{}", &server.key[..31])] {
        assert_eq!(statuses(wrong), [403; 4], "{wrong}");
    }
    assert!(!server.get("/").body.contains(&server.key));
    let bare = server.get(&format!("/{}", server.key));
    assert!(bare.head.contains(&format!("location: /{}/", server.key)), "{}", bare.head);
}

#[test]
fn the_link_comes_with_its_qr_code() {
    let mut server = Server::start_with(&["--lan"]);
    let mut rows = (&mut server.output).lines().map(Result::unwrap);
    let top = rows.find(|row| !row.trim().is_empty()).unwrap();
    assert!(top.trim().starts_with("█▀▀▀▀▀█") && top.trim().ends_with("█▀▀▀▀▀█"), "{top}");
}
