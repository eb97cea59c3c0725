//! `whodunit serve`: the notebook page, answered by the native engine, and tables for friends.

mod api;
mod folder;
mod guard;
mod lan;
mod page;
mod tables;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::response::Redirect;
use axum::routing::get;
use whodunit_reports::{Worded, say};

use self::guard::Audience;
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

    /// Where to keep the tables of friends [default: whodunit/tables in your data folder]
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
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
        let tables = tables::host(self.tables)?;
        let audience = if self.lan {
            let key = tables.keeper().key()?;
            lan::invite(address.port(), key)?;
            Audience::KeyHolders(key)
        } else {
            let link = format!("http://{address}/");
            writeln!(io::stdout(), "{}", say!(language, serve_at, link))?;
            Audience::ThisComputer(address.port())
        };
        writeln!(io::stderr(), "{}", say!(language, serve_stop))?;
        let api = api::routes(whodunit_page::respond).merge(tables::routes(tables));
        serve(listener, audience, api)?;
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
