//! The invitation to phones on the same network: a key, the links that carry it, and a QR code.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};

use anstyle::{Ansi256Color, Style};
use if_addrs::Interface;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use whodunit_page::Token;
use whodunit_reports::say;

/// 128 random bits, which stand first in the path of every request.
#[derive(Clone, Copy)]
pub(super) struct Key(pub(super) Token);

impl Key {
    pub(super) fn random() -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        Ok(Self(Token(u128::from_le_bytes(bytes))))
    }

    /// Compares whole numbers, so the time taken does not tell how many digits were right.
    pub(super) fn opens(self, path: &str) -> bool {
        let first = path.split('/').nth(1).unwrap_or_default();
        u128::from_str_radix(first, 16) == Ok(self.0.0)
    }
}

impl Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Prints a link for each of this computer's addresses, and the QR code of the likeliest.
pub(super) fn invite(port: u16, key: Key) -> io::Result<()> {
    let interfaces = if_addrs::get_if_addrs()?;
    let running = interfaces.iter().filter(|interface| interface.is_oper_up());
    let addresses = likeliest_first(running.map(Interface::ip));
    let link = |address| format!("http://{address}:{port}/{key}/");

    let (language, mut out) = (crate::language(), anstream::stdout().lock());
    writeln!(out, "{}", say!(language, serve_at, link = link(addresses[0])))?;
    let code = QrCode::new(link(addresses[0])).map_err(io::Error::other)?;
    // Cameras want dark on light, whatever the terminal's theme.
    let ink = (Style::new().fg_color(Some(Ansi256Color(16).into())))
        .bg_color(Some(Ansi256Color(231).into()));
    for row in code.render::<Dense1x2>().build().lines() {
        writeln!(out, "{ink}{row}{ink:#}")?;
    }
    for &address in &addresses[1..] {
        writeln!(out, "{}", say!(language, serve_or_at, link = link(address)))?;
    }
    let caution = match addresses[0].is_loopback() {
        true => say!(language, serve_alone),
        false => say!(language, serve_caution),
    };
    writeln!(io::stderr(), "{caution}")
}

/// Home routers mostly hand out 192.168.x.x, then 10.x.x.x; 172.x.x.x is mostly containers'.
/// Loopback stands in when there is nothing else.
fn likeliest_first(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let mut usable = Vec::from_iter(addresses.filter_map(|address| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some(address),
        _ => None,
    }));
    usable.sort_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ if address.is_link_local() => 4,
        _ => 3,
    });
    if usable.is_empty() {
        usable.push(Ipv4Addr::LOCALHOST);
    }
    usable
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(addresses: &[&str]) -> Vec<String> {
        let addresses = addresses.iter().map(|address| address.parse().unwrap());
        likeliest_first(addresses).iter().map(Ipv4Addr::to_string).collect()
    }

    #[test]
    fn the_home_network_comes_first() {
        assert_eq!(
            ranked(&["127.0.0.1", "172.17.0.1", "::1", "10.8.0.2", "192.168.1.20"]),
            ["192.168.1.20", "10.8.0.2", "172.17.0.1"]
        );
    }

    #[test]
    fn loopback_stands_in_for_no_network() {
        assert_eq!(ranked(&["127.0.0.1", "::1"]), ["127.0.0.1"]);
        assert_eq!(ranked(&[]), ["127.0.0.1"]);
    }
}
