//! The routes of the friends' tables: one for requests, one that pushes, and a link's QR code.

use std::convert::Infallible;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use futures_util::stream;
use qrcode::{Color, QrCode};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, broadcast};
use tokio::task::spawn_blocking;
use whodunit_page::{Caller, Host, Token};
use whodunit_reports::text::inert;
use whodunit_reports::{Worded, say};

use super::folder::Folder;
use crate::language;

const MAX_WATCHERS: usize = 500;
/// Room for the terms of a table with a large deck of one's own.
const MAX_BYTES: usize = 64 * 1024;

#[derive(Clone)]
struct Tables {
    host: Arc<Host<Folder>>,
    watchers: Arc<Semaphore>,
}

/// The host of the tables that `path` holds. A log that cannot be read is reported and left as it is.
pub(super) fn host(path: Option<PathBuf>) -> io::Result<Host<Folder>> {
    let (host, language) = (Host::new(Folder::new(path)), language());
    for (table, path) in host.keeper().list() {
        if let Err(error) = host.keeper().take_up(table, |log| host.restore(table, log, language)) {
            let (file, reason) = (path.display().to_string(), error.words(language));
            writeln!(io::stderr(), "{}", inert(&say!(language, friends_skipped, file, reason)))?;
        }
    }
    host.tidy();
    Ok(host)
}

pub(super) fn routes(host: Host<Folder>) -> Router {
    Router::new()
        .route("/table", post(answer))
        .route("/table/watch", post(watch))
        .route("/table/code", post(code))
        .layer(DefaultBodyLimit::max(MAX_BYTES))
        .with_state(Tables { host: host.into(), watchers: Semaphore::new(MAX_WATCHERS).into() })
}

impl Tables {
    fn play_on(&self, table: Token) {
        let host = self.host.clone();
        spawn_blocking(move || host.play_on(table));
    }
}

async fn answer(State(tables): State<Tables>, request: String) -> Result<Response, StatusCode> {
    let caller = Caller::of(&request).ok_or(StatusCode::BAD_REQUEST)?;
    // The programs go on even if this phone has hung up.
    let work = spawn_blocking(move || {
        let reply = tables.host.respond(&caller, &request);
        tables.play_on(caller.table);
        reply
    });
    let reply = work.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], reply).into_response())
}

struct Watcher {
    host: Arc<Host<Folder>>,
    caller: Caller,
    news: broadcast::Receiver<Token>,
    sent: String,
    _place: OwnedSemaphorePermit,
}

impl Watcher {
    /// Waits until the table looks different from this seat.
    async fn next(mut self) -> Option<(Result<Event, Infallible>, Self)> {
        loop {
            if !self.sent.is_empty() {
                while self.news.recv().await.is_ok_and(|table| table != self.caller.table) {}
            }
            // The look covers all the news so far.
            self.news = self.news.resubscribe();
            let (host, caller) = (self.host.clone(), self.caller.clone());
            let sight = spawn_blocking(move || host.look(&caller)).await.ok()?;
            if sight != self.sent {
                self.sent = sight;
                return Some((Ok(Event::default().data(&self.sent)), self));
            }
        }
    }
}

/// Server-sent events, asked for by POST so that no address holds a secret.
async fn watch(State(tables): State<Tables>, request: String) -> Result<Response, StatusCode> {
    let caller = Caller::of(&request).ok_or(StatusCode::BAD_REQUEST)?;
    let place = tables.watchers.clone().try_acquire_owned();
    let _place = place.map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?;
    // After a restart a program may be due.
    tables.play_on(caller.table);
    let (news, host) = (tables.host.keeper().news.subscribe(), tables.host);
    let watcher = Watcher { host, caller, news, sent: String::new(), _place };
    let events = Sse::new(stream::unfold(watcher, Watcher::next));
    Ok(events.keep_alive(KeepAlive::new()).into_response())
}

/// The rows of the code, with `#` for a dark square.
async fn code(link: String) -> Result<String, StatusCode> {
    let code = QrCode::new(link).map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    let row = |row: &[Color]| String::from_iter(row.iter().map(|it| it.select('#', '.')));
    Ok(Vec::from_iter(code.to_colors().chunks(code.width()).map(row)).join("\n"))
}
