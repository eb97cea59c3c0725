//! Keeps other web sites away from the server, and the page away from other hosts.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use whodunit_reports::say;

use super::lan::Key;
use crate::language;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // The address may hold the key.
    (header::REFERRER_POLICY, "same-origin"),
    // A newer binary must not meet an older one's scripts.
    (header::CACHE_CONTROL, "no-store"),
];

/// Whom the server answers.
#[derive(Clone, Copy)]
pub(super) enum Audience {
    /// Browsers on this computer, at this port.
    ThisComputer(u16),
    /// Whoever has the link, by any name for this computer.
    KeyHolders(Key),
}

impl Audience {
    fn refusal(self, request: &Request) -> Option<String> {
        match self {
            Self::ThisComputer(port) => (!is_from_here(request.headers(), port)).then(|| {
                say!(language(), serve_own_page, link = format!("http://127.0.0.1:{port}/"))
            }),
            Self::KeyHolders(key) => {
                (!key.opens(request.uri().path())).then(|| say!(language(), serve_stale_link))
            }
        }
    }
}

pub(super) async fn only_our_page(
    State(audience): State<Audience>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match audience.refusal(&request) {
        None => next.run(request).await,
        Some(refusal) => (StatusCode::FORBIDDEN, refusal).into_response(),
    };
    for (name, value) in HEADERS {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A foreign `Host` is a site that has pointed its name at us; a foreign `Origin` is its script.
fn is_from_here(headers: &HeaderMap, port: u16) -> bool {
    let all_ours = |name, scheme| {
        headers.get_all(name).iter().all(|value| {
            let host = value.to_str().ok().and_then(|text| text.strip_prefix(scheme));
            host.is_some_and(|host| is_us(host, port))
        })
    };
    headers.contains_key(header::HOST)
        && all_ours(header::HOST, "")
        && all_ours(header::ORIGIN, "http://")
}

fn is_us(host: &str, port: u16) -> bool {
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    named_port.parse() == Ok(port)
        && (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}
