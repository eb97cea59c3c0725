//! A server on a loopback port of its own, and phones that play at its tables.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use whodunit_game::Random;

/// It is killed when dropped, with no chance to tidy up.
pub(crate) struct Server {
    process: Child,
    pub(crate) port: u16,
    /// With both its slashes.
    pub(crate) path: String,
    _output: BufReader<ChildStdout>,
}

impl Server {
    pub(crate) fn start(tables: &Path, flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whodunit"));
        command.args(["serve", "--port", "0", "--tables"]).arg(tables).args(flags);
        command.env("LC_ALL", "C").stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let (mut output, mut line) =
            (BufReader::new(process.stdout.take().unwrap()), String::new());
        output.read_line(&mut line).unwrap();
        let (port, path) = line.trim_end().rsplit_once(':').unwrap().1.split_once('/').unwrap();
        Self { process, port: port.parse().unwrap(), path: format!("/{path}"), _output: output }
    }

    /// The status and the body. HTTP/1.0 has no chunks to take apart.
    pub(crate) fn post(
        &self,
        path: &str,
        headers: &str,
        body: &str,
    ) -> (u16, BufReader<TcpStream>) {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        let length = body.len();
        let request =
            format!("POST {path} HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = BufReader::new(stream);
        let head = (&mut reply).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        (Vec::from_iter(head)[0][9..12].parse().unwrap(), reply)
    }

    fn open(&self, route: &str, body: &Value) -> BufReader<TcpStream> {
        let (path, host) =
            (self.path.clone() + route, format!("Host: 127.0.0.1:{}\r\n", self.port));
        let (status, reply) = self.post(&path, &host, &body.to_string());
        assert_eq!(status, 200);
        reply
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub(crate) fn token(number: usize) -> String {
    format!("5ec2e7{number:026x}")
}

#[derive(Clone, Copy)]
pub(crate) struct Phone {
    pub(crate) table: usize,
    pub(crate) owner: usize,
}

impl Phone {
    pub(crate) fn secret(self) -> String {
        token(1000 * (self.table + 1) + self.owner)
    }

    pub(crate) fn signed(self, mut wish: Value) -> Value {
        (wish["table"], wish["secret"]) = (token(self.table).into(), self.secret().into());
        wish
    }

    pub(crate) fn ask(self, server: &Server, wish: Value) -> Value {
        let mut reply = String::new();
        server.open("table", &self.signed(wish)).read_to_string(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    pub(crate) fn gets(self, server: &Server, wish: Value) -> Value {
        let mut reply = self.ask(server, wish.clone());
        assert!(reply.get("ok").is_some(), "{wish}: {reply}");
        reply["ok"].take()
    }

    /// Each sight that is pushed. Nothing else may come but the signs of life.
    pub(crate) fn watch(self, server: &Server) -> impl Iterator<Item = Value> + use<> {
        let lines =
            server.open("table/watch", &self.signed(json!({}))).lines().map_while(Result::ok);
        lines.filter(|line| !["", ":"].contains(&line.as_str())).map(|line| {
            let mut push: Value =
                serde_json::from_str(line.strip_prefix("data: ").unwrap()).unwrap();
            assert_eq!(Vec::from_iter(push.as_object().unwrap().keys()), ["ok"], "{push}");
            push["ok"].take()
        })
    }
}

pub(crate) const NAMES: [&str; 3] = ["Mina", "Omar", "Pia"];

/// The request that sets a table for four.
pub(crate) fn opening(game: &str, level: &str) -> Value {
    let seats = vec![json!({"name": "", "size": null}); 4];
    let header = json!({"game": game, "players": seats, "hand": [], "face_up": []});
    let terms = json!({"header": header, "level": level, "help": "pencil"});
    json!({"op": "open", "terms": terms, "name": NAMES[0]})
}

/// Seats three people beside a program.
pub(crate) fn gather(server: &Server, table: usize, game: &str, level: &str) -> [Phone; 3] {
    let phones = [0, 1, 2].map(|owner| Phone { table, owner });
    phones[0].gets(server, opening(game, level));
    for phone in &phones[1..] {
        phone.gets(server, json!({"op": "join", "name": NAMES[phone.owner]}));
    }
    phones
}

/// Any move for a seat that is due. After `patience` moves of its own it guesses the solution.
pub(crate) fn any_move(sight: &Value, patience: u64, random: &mut Random) -> Value {
    let (task, notebook) = (&sight["table"]["task"], &sight["notebook"]);
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let pick = |parts: &Value, fixed: &[Value], random: &mut Random| {
        let mut cards = Vec::new();
        for part in list(parts) {
            let (all, count) = (list(&part["cards"]), part["count"].as_u64().unwrap() as usize);
            match all.iter().find(|card| fixed.contains(card)) {
                Some(card) => cards.push(card.to_string()),
                None => cards.extend(all.sample(random, count).map(Value::to_string)),
            }
        }
        cards.join(",")
    };
    let moves = Vec::from_iter(list(&task["moves"]).into_iter().filter(|it| it["kind"] != "last"));
    let is_tired = sight["moves"].as_u64().unwrap() >= patience;
    let made = if task["may_accuse"] == true && (is_tired || task["kind"] == "must_accuse") {
        format!("accuse {}", pick(&notebook["deck"]["groups"], &[], random))
    } else if task["compose"].is_array() {
        format!("ask {}", pick(&notebook["form"]["parts"], &list(&task["compose"]), random))
    } else {
        let reach = list(&sight["table"]["board"]["reach"]);
        let near = moves.iter().find(|it| it["kind"] == "walk" && reach.contains(&it["cards"][0]));
        let chosen = near.unwrap_or_else(|| &moves[random.random_range(0..moves.len())]);
        chosen["move"].as_str().unwrap().to_owned()
    };
    json!({"op": "move", "after": sight["moves"], "made": made})
}
