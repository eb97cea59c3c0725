//! `whodunit cards bot`.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};

use whodunit_player::Bot;
use whodunit_reports::say;

use super::strategy::Strategy;
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::language;

/// The protocol has no framing: each side waits for the other, and no message comes near this.
const MAX_MESSAGE: usize = 512;

const EXAMPLES: &str = "\
Examples:
  whodunit cards bot Ann 7000
  whodunit cards bot --strategy reasoner Bob 7000";

/// Play Speed Clue against other programs, under a referee on this machine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// How to play
    #[arg(long, value_name = "NAME", default_value = "expert")]
    strategy: Strategy,
    /// Chooses every chance move
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The identifier that the referee gave
    id: String,
    /// The referee's port on 127.0.0.1
    port: u16,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let referee = say!(language(), bot_referee, port = self.port);
        let lost = |error: io::Error| Failure::within(&referee, error);
        let mut link = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).map_err(lost)?;
        link.set_nodelay(true).map_err(lost)?;
        let (mut bot, mut message) = (Bot::new(self.strategy.into(), self.seed), [0; MAX_MESSAGE]);
        let mut reply = format!("{} alive", self.id);
        loop {
            link.write_all(reply.as_bytes()).map_err(lost)?;
            if reply == Bot::FAREWELL {
                return Ok(ANSWERED);
            }
            reply = match link.read(&mut message).map_err(lost)? {
                0 => return Err(Failure::at(&referee, say!(language(), bot_hung_up))),
                length => {
                    bot.reply(&String::from_utf8_lossy(&message[..length])).map_err(Failure::of)?
                }
            };
        }
    }
}
