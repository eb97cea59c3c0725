//! How soon a move reaches the other phones, with 20 tables at play on one server.
//!
//! `cargo bench -p whodunit --bench tables [-- SECONDS]`. Each table has three people, who think for
//! about a second, and a hard program. The phones run on the same computer.

#[path = "../tests/command/friends/phones.rs"]
mod phones;

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, thread};

use rand::RngExt;
use serde_json::json;

use self::phones::{Phone, Server, any_move, gather};

const TABLES: usize = 20;
const GAMES: [&str; 4] = ["clue", "black-vienna", "sleuth", "master-detective"];

/// When each person's move was sent, by its table and the step that it makes.
type Sent = Mutex<HashMap<(usize, u64), Instant>>;

/// How long one phone waited: for the other people's moves, and for each of the program's.
fn play(server: &Server, phone: Phone, sent: &Sent, end: Instant) -> [Vec<Duration>; 2] {
    let mut random = whodunit_game::seeded((3 * phone.table + phone.owner) as u64);
    let (mut waits, mut step, mut program_due) = ([Vec::new(), Vec::new()], 0, None);
    thread::scope(|scope| {
        for sight in phone.watch(server).take_while(|it| !it.is_null() && Instant::now() < end) {
            let (now, table) = (Instant::now(), &sight["table"]);
            let steps = step + 1..=sight["step"].as_u64().unwrap();
            step = *steps.end();
            for step in steps {
                let start = sent.lock().unwrap().get(&(phone.table, step)).copied();
                waits[0].extend(start.map(|start| now - start));
                // Where one push has brought both, the program's move counts from the person's.
                match start {
                    Some(start) => program_due = Some(start),
                    None => waits[1].extend(program_due.replace(now).map(|start| now - start)),
                }
            }
            if table["ending"].is_object() {
                program_due = None;
                phone.gets(server, json!({"op": "again", "round": sight["round"]}));
            } else if table["task"].is_object() {
                let wish = any_move(&sight, u64::MAX, &mut random);
                let thought = Duration::from_millis(random.random_range(500..1500));
                scope.spawn(move || {
                    thread::sleep(thought);
                    sent.lock().unwrap().insert((phone.table, step + 1), Instant::now());
                    // The table may have closed.
                    phone.ask(server, wish);
                });
            }
        }
    });
    waits
}

fn main() {
    let seconds = env::args().find_map(|word| word.parse().ok()).unwrap_or(120);
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, sent) = (&Server::start(folder.path(), &[]), &Sent::default());
    let tables = Vec::from_iter((0..TABLES).map(|it| gather(server, it, GAMES[it % 4], "hard")));
    let end = Instant::now() + Duration::from_secs(seconds);
    let waits = thread::scope(|scope| {
        let phones = tables.iter().flatten();
        let players =
            Vec::from_iter(phones.map(|&it| scope.spawn(move || play(server, it, sent, end))));
        for [host, ..] in &tables {
            host.gets(server, json!({"op": "deal"}));
        }
        thread::sleep(end - Instant::now());
        for [host, ..] in &tables {
            host.gets(server, json!({"op": "close"}));
        }
        Vec::from_iter(players.into_iter().map(|player| player.join().unwrap()))
    });
    println!("{TABLES} tables for {seconds} s, in ms\n");
    println!("| Until a phone has | Arrivals | Median | 99% | Longest |\n|---|---|---|---|---|");
    for (kind, name) in ["A person's move", "A program's move"].into_iter().enumerate() {
        let mut all = Vec::from_iter(waits.iter().flat_map(|it| &it[kind]));
        all.sort();
        let [median, most, longest] =
            [50, 99, 100].map(|it| all[(all.len() - 1) * it / 100].as_millis());
        println!("| {name} | {} | {median} | {most} | {longest} |", all.len());
    }
}
