//! `whodunit serve`: the notebook page, answered by the native engine.

mod api;
mod guard;
mod lan;
mod page;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::response::Redirect;
use axum::routing::get;
use whodunit_reports::{Worded, say};

use self::guard::Audience;
use self::lan::Key;
use crate::failure::{ANSWERED, Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  whodunit serve
  whodunit serve --lan
  whodunit serve --port 8080";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 2218)]
    port: u16,

    /// Let phones on the same network in, by a link with a random key and its QR code
    #[arg(long)]
    lan: bool,
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let language = crate::language();
        let host = if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listener = TcpListener::bind((host, self.port)).map_err(|error| {
            Failure::new(say!(
                language,
                serve_no_port,
                port = self.port,
                error = error.words(language)
            ))
        })?;
        let address = listener.local_addr()?;
        let audience = if self.lan {
            let key = Key::random()?;
            lan::invite(address.port(), key)?;
            Audience::KeyHolders(key)
        } else {
            let link = format!("http://{address}/");
            writeln!(io::stdout(), "{}", say!(language, serve_at, link))?;
            Audience::ThisComputer(address.port())
        };
        writeln!(io::stderr(), "{}", say!(language, serve_stop))?;
        serve(listener, audience, api::routes(whodunit_page::respond))?;
        Ok(ANSWERED)
    }
}

fn serve(listener: TcpListener, audience: Audience, api: Router) -> io::Result<()> {
    let routes = page::routes().merge(api);
    let routes = match audience {
        Audience::ThisComputer(_) => routes,
        // The page's addresses are relative, so it needs the closing slash.
        Audience::KeyHolders(key) => Router::new()
            .nest(&format!("/{key}/"), routes)
            .route(&format!("/{key}"), get(Redirect::temporary(&format!("/{key}/")))),
    };
    let routes = routes.layer(from_fn_with_state(audience, guard::only_our_page));
    listener.set_nonblocking(true)?;
    let runtime = (tokio::runtime::Builder::new_current_thread().enable_all()).build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}
