//! The tables of friends, through a server's sockets and files.

mod phones;
mod secrecy;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use tempfile::tempdir;
use whodunit_game::seeded;
use whodunit_page::MAX_TABLES;

use self::phones::{Phone, Server, any_move, gather, opening, token};

fn log_of(folder: &Path, table: usize) -> PathBuf {
    folder.join(token(table) + ".jsonl")
}

fn look(server: &Server, phone: Phone) -> Value {
    phone.watch(server).next().unwrap()
}

fn refusal(server: &Server, phone: Phone, wish: Value) -> String {
    phone.ask(server, wish)["error"]["words"].as_str().unwrap().to_owned()
}

/// A dealt game of Clue, in which the host has rolled and is still due.
fn begun(server: &Server) -> [Phone; 3] {
    let phones = gather(server, 0, "clue", "easy");
    phones[0].gets(server, json!({"op": "deal"}));
    phones[0].gets(server, json!({"op": "move", "after": 0, "made": "roll"}));
    phones
}

#[test]
fn a_seat_moves_only_for_itself_and_once_for_each_tap() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let [host, guest, _] = begun(&server);
    let (before, stranger) = (look(&server, host), Phone { table: 0, owner: 9 });
    let walk = any_move(&before, 99, &mut seeded(1));

    assert!(refusal(&server, guest, walk.clone()).contains("not your move"));
    assert!(refusal(&server, stranger, walk.clone()).contains("no seat"));
    assert!(refusal(&server, stranger, json!({"op": "join", "name": "Zed"})).contains("begun"));
    for op in ["deal", "close", "vacate", "invite"] {
        let wish = json!({"op": op, "seat": 2, "ticket": token(7)});
        assert!(refusal(&server, guest, wish).contains("Only the host"), "{op}");
    }
    for made in ["", "walk 99", "show 0", "roll"] {
        refusal(&server, host, json!({"op": "move", "after": 1, "made": made}));
    }
    refusal(&server, host, json!({"op": "coach"}));
    assert_eq!(host.gets(&server, json!({"op": "deal"})), before);
    assert_eq!(look(&server, stranger)["table"], Value::Null);

    let after = host.gets(&server, walk.clone());
    assert_eq!(after["moves"], 2);
    assert_eq!(host.gets(&server, walk), after);
}

#[test]
fn the_lobby_refuses_what_a_game_could_not_use() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let [host, ..] = gather(&server, 0, "clue", "easy");
    let [late, later] = [3, 4].map(|owner| Phone { table: 0, owner });
    for name in [" ", "mina", "A, B", "A # B", "A: B", "A\u{7}", "nobody"] {
        refusal(&server, late, json!({"op": "join", "name": name}));
    }
    // A program gives up its stock name.
    assert_eq!(late.gets(&server, json!({"op": "join", "name": " ann "}))["me"], 3);
    assert!(refusal(&server, later, json!({"op": "join", "name": "Zed"})).contains("taken"));
    host.gets(&server, json!({"op": "vacate", "seat": 1}));
    let chairs = host.gets(&server, json!({"op": "deal"}))["chairs"].take();
    assert_eq!(
        [0, 1, 2, 3].map(|seat| chairs[seat]["name"].clone()),
        ["Mina", "Bob", "Pia", "ann"]
    );
}

#[test]
fn a_lost_seat_gets_a_link_that_works_once_or_a_program() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let [host, lost, third] = begun(&server);
    let [new, other] = [8, 9].map(|owner| Phone { table: 0, owner });
    let hand = look(&server, lost)["table"]["hand"].take();
    let claim = json!({"op": "claim", "ticket": token(7)});

    refusal(&server, host, json!({"op": "invite", "seat": 3, "ticket": token(7)}));
    host.gets(&server, json!({"op": "invite", "seat": 1, "ticket": token(7)}));
    assert_eq!(new.gets(&server, claim.clone())["table"]["hand"], hand);
    assert_eq!(look(&server, lost)["table"], Value::Null);
    let told = [
        "Mina made a new link for Omar’s seat.",
        "Omar’s seat moved to another phone, which sees that hand.",
    ];
    for phone in [host, lost, third, new] {
        assert_eq!(look(&server, phone)["handovers"], json!(told));
    }
    assert!(refusal(&server, other, claim).contains("used"));

    for seat in [1, 2] {
        host.gets(&server, json!({"op": "vacate", "seat": seat}));
    }
    let (mut random, mut others_moved) = (seeded(1), false);
    for sight in host.watch(&server).take_while(|sight| sight["moves"].as_u64() < Some(8)) {
        others_moved |= sight["table"]["story"].to_string().contains(r#""seat":1"#);
        if sight["table"]["ending"].is_object() {
            break;
        }
        if sight["table"]["task"].is_object() {
            host.gets(&server, any_move(&sight, 99, &mut random));
        }
    }
    assert!(others_moved);
}

#[test]
fn a_phone_that_is_not_lost_voids_a_link_to_its_seat_and_sends_a_program_away() {
    let folder = tempdir().unwrap();
    let server = &Server::start(folder.path(), &[]);
    let ([host, guest, _], spy) = (begun(server), Phone { table: 0, owner: 9 });
    host.gets(server, json!({"op": "vacate", "seat": 1}));
    host.gets(server, json!({"op": "invite", "seat": 1, "ticket": token(7)}));
    let chair = guest.gets(server, json!({"op": "return"}))["chairs"][1].take();
    assert_eq!((&chair["is_played"], &chair["has_link"]), (&json!(true), &json!(false)));
    let claim = json!({"op": "claim", "ticket": token(7)});
    assert!(refusal(server, spy, claim).contains("still at the table"));
    assert_eq!(look(server, spy)["table"], Value::Null);
}

#[test]
fn a_guest_gives_the_host_a_new_link_and_that_outlives_the_server() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let ([lost, guest, _], new) = (begun(&server), Phone { table: 0, owner: 9 });
    let table = look(&server, lost)["table"].take();
    guest.gets(&server, json!({"op": "invite", "seat": 0, "ticket": token(7)}));
    new.gets(&server, json!({"op": "claim", "ticket": token(7)}));
    drop(server);
    let server = Server::start(folder.path(), &[]);
    assert_eq!(look(&server, new)["table"], table);
    assert!(refusal(&server, lost, json!({"op": "close"})).contains("no seat"));
    assert_eq!(new.gets(&server, json!({"op": "close"})), Value::Null);
}

#[test]
fn a_table_and_its_link_outlive_a_kill_in_the_middle_of_a_write() {
    let folder = tempdir().unwrap();
    let tables = folder.path().join("tables");
    let server = Server::start(&tables, &["--lan"]);
    let phones = begun(&server);
    let (before, link) = (phones.map(|phone| look(&server, phone)), server.path.clone());
    assert_eq!(look(&Server::start(&tables, &[]), phones[0]), Value::Null, "a second server");
    drop(server);
    let mut log = fs::File::options().append(true).open(log_of(&tables, 0)).unwrap();
    log.write_all(b"{\"do\":\"move\",\"se\xed").unwrap();
    drop(log);

    let server = Server::start(&tables, &["--lan"]);
    assert_eq!((phones.map(|phone| look(&server, phone)), &server.path), (before.clone(), &link));
    let moved = phones[0].gets(&server, any_move(&before[0], 99, &mut seeded(1)));
    drop(server);
    let server = Server::start(&tables, &["--lan"]);
    assert_eq!(look(&server, phones[0])["moves"], moved["moves"]);

    #[cfg(unix)]
    for path in [tables.clone(), tables.join("key"), log_of(&tables, 0)] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }

    assert_eq!(phones[0].gets(&server, json!({"op": "close"})), Value::Null);
    drop(server);
    assert!(!log_of(&tables, 0).exists());
    assert_ne!(Server::start(&tables, &["--lan"]).path, link);
}

#[test]
fn a_log_that_cannot_be_read_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let [host, ..] = begun(&Server::start(folder.path(), &[]));
    let path = log_of(folder.path(), 0);
    let log = fs::read_to_string(&path).unwrap();
    for (good, bad) in [(r#""version":1"#, r#""version":2"#), ("roll", "fly"), ("\n", "")] {
        fs::write(&path, log.replace(good, bad)).unwrap();
        let server = Server::start(folder.path(), &[]);
        assert_eq!(look(&server, host), Value::Null);
        refusal(&server, host, opening("clue", "easy"));
        assert_eq!(fs::read_to_string(&path).unwrap(), log.replace(good, bad));
    }
}

#[test]
fn a_log_that_an_editor_has_saved_loses_no_move() {
    let folder = tempdir().unwrap();
    let [host, ..] = begun(&Server::start(folder.path(), &[]));
    let path = log_of(folder.path(), 0);
    let log = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("\u{feff}{}", log.trim_end().replace('\n', "\r\n\r\n"))).unwrap();
    let server = Server::start(folder.path(), &[]);
    host.gets(&server, any_move(&look(&server, host), 99, &mut seeded(1)));
    drop(server);
    assert_eq!(look(&Server::start(folder.path(), &[]), host)["moves"], 2);
}

#[test]
fn past_the_limit_a_table_is_refused_until_one_is_abandoned() {
    let folder = tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let host = |table| Phone { table, owner: 0 };
    for table in 0..MAX_TABLES {
        host(table).gets(&server, opening("clue", "easy"));
    }
    assert!(refusal(&server, host(MAX_TABLES), opening("clue", "easy")).contains("limit"));

    let long_ago = SystemTime::now() - Duration::from_secs(8 * 24 * 60 * 60);
    let log = fs::File::options().write(true).open(log_of(folder.path(), 3)).unwrap();
    log.set_modified(long_ago).unwrap();
    host(MAX_TABLES).gets(&server, opening("clue", "easy"));
    assert_eq!(look(&server, host(3)), Value::Null);
    assert_eq!(look(&server, host(4))["me"], 0);
}

#[test]
fn the_guards_cover_the_tables() {
    let folder = tempdir().unwrap();
    let (local, lan) =
        (Server::start(folder.path(), &[]), Server::start(folder.path(), &["--lan"]));
    let body = Phone { table: 0, owner: 0 }.signed(opening("clue", "easy")).to_string();
    let ours = format!("Host: 127.0.0.1:{}\r\n", local.port);
    for route in ["/table", "/table/watch", "/table/code"] {
        let foreign_script = format!("{ours}Origin: http://example.com\r\n");
        assert_eq!(local.post(route, "Host: example.com\r\n", &body).0, 403);
        assert_eq!(local.post(route, &foreign_script, &body).0, 403);
        assert_eq!(lan.post(route, &ours, &body).0, 403);
        assert_eq!(lan.post(&format!("/{}{route}", token(1)), &ours, &body).0, 403);
    }
    assert_eq!(local.post("/table", &ours, &body.replace(&token(0), "../table")).0, 400);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    assert_eq!(local.post("/table", &ours, &body).0, 200);
}
