//! The route to the engine, and the caps on it.
//!
//! The engine bounds each search by counting its steps. This bounds how many run at once, and stops
//! those that nobody waits for.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use tokio::sync::Semaphore;
use whodunit_cards::Watch;
use whodunit_page::{MAX_REQUEST_BYTES, needs_search};

const MAX_SEARCHES: usize = 2;
const MAX_EDITS: usize = 8;

/// Edits have places of their own, so that entering a turn never waits for a search.
#[derive(Clone)]
struct Engine {
    respond: fn(&str) -> String,
    searches: Arc<Semaphore>,
    edits: Arc<Semaphore>,
}

pub(super) fn routes(respond: fn(&str) -> String) -> Router {
    Router::new()
        .route("/api", post(answer))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .with_state(Engine {
            respond,
            searches: Arc::new(Semaphore::new(MAX_SEARCHES)),
            edits: Arc::new(Semaphore::new(MAX_EDITS)),
        })
}

/// Cancels its work when dropped, as the server drops a request whose page has gone.
struct Interest(Watch);

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

async fn answer(State(engine): State<Engine>, request: String) -> Response {
    let places = match needs_search(&request) {
        true => engine.searches,
        false => engine.edits,
    };
    let Ok(place) = places.try_acquire_owned() else {
        let retry = [(header::RETRY_AFTER, "1")];
        return (StatusCode::TOO_MANY_REQUESTS, retry, "The engine is busy.").into_response();
    };
    let watch = Watch::new();
    let _interest = Interest(watch.clone());
    let work = tokio::task::spawn_blocking(move || {
        // Held by the work itself, which takes a moment to stop.
        let _place = place;
        watch.run(|| (engine.respond)(&request))
    });
    match work.await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Err(_) => (StatusCode::INTERNAL_SERVER_ERROR, "The engine failed.").into_response(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::{SocketAddr, TcpListener, TcpStream};
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;
    use std::time::{Duration, Instant};

    use super::*;

    const SEARCH: &str = r#"{"op": "odds", "notebook": ""}"#;
    const LONG_SEARCH: &str = r#"{"op": "odds", "notebook": "long"}"#;

    static STARTED: Barrier = Barrier::new(MAX_SEARCHES + 1);
    static RELEASED: Barrier = Barrier::new(MAX_SEARCHES + 1);

    fn slow_engine(request: &str) -> String {
        if request == LONG_SEARCH {
            STARTED.wait();
            RELEASED.wait();
        }
        whodunit_page::respond(request)
    }

    static ENDLESS: Barrier = Barrier::new(2);
    static STOPPED: AtomicBool = AtomicBool::new(false);

    fn endless_engine(_: &str) -> String {
        ENDLESS.wait();
        let deadline = Instant::now() + Duration::from_secs(60);
        while !Watch::current().is_cancelled() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        STOPPED.store(Watch::current().is_cancelled(), Ordering::SeqCst);
        ENDLESS.wait();
        String::new()
    }

    fn start(engine: fn(&str) -> String) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let audience = crate::serve::guard::Audience::ThisComputer(address.port());
        thread::spawn(move || crate::serve::serve(listener, audience, routes(engine)));
        address
    }

    fn send(address: SocketAddr, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(address).unwrap();
        let length = body.len();
        let request = format!(
            "POST /api HTTP/1.1\r\nHost: {address}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn status(mut stream: TcpStream) -> String {
        let mut start = [0; "HTTP/1.1 200".len()];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    }

    #[test]
    fn a_search_stops_when_its_page_has_gone() {
        let page = send(start(endless_engine), SEARCH);
        ENDLESS.wait();
        drop(page);
        ENDLESS.wait();
        assert!(STOPPED.load(Ordering::SeqCst));
    }

    #[test]
    fn searches_are_capped_and_edits_pass_them() {
        let address = start(slow_engine);
        let [patient, impatient] = [LONG_SEARCH; MAX_SEARCHES].map(|body| send(address, body));
        STARTED.wait();
        drop(impatient);
        assert_eq!(status(send(address, r#"{"op": "games"}"#)), "200");
        assert_eq!(status(send(address, SEARCH)), "429");

        RELEASED.wait();
        assert_eq!(status(patient), "200");
        assert_eq!(status(send(address, SEARCH)), "200");
    }
}
