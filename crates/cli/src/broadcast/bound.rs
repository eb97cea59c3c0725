//! `whodunit broadcast bound`.

use std::io::{self, Write};

use serde_json::json;
use whodunit_broadcast::Protocol;

use super::words::{counted, crowd};
use crate::failure::{ANSWERED, Outcome};
use crate::terminal::print_json;

const EXAMPLES: &str = "\
Examples:
  whodunit broadcast bound 48
  whodunit broadcast bound 1000000000000 --json";

/// Say how many turns N people need, and why no fewer will do
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The number of people, up to 2^62
    #[arg(value_name = "N")]
    people: u64,
    /// Print the number of turns as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let protocol = Protocol::new(self.people)?;
        if self.json {
            print_json(&json!({ "people": self.people, "turns": protocol.turns() }))?;
        } else {
            write_argument(&mut io::stdout().lock(), protocol)?;
        }
        Ok(ANSWERED)
    }
}

fn write_argument(out: &mut impl Write, protocol: Protocol) -> io::Result<()> {
    let (people, turns) = (protocol.people(), protocol.turns());
    writeln!(out, "{} for {}.\n", counted(turns, "turn"), crowd(people))?;
    let Some(short) = protocol.shortfall() else {
        return writeln!(out, "Everyone knows the parent from their starting letter.");
    };
    let (spread, bisect) = (turns / 2, turns - turns / 2);
    writeln!(
        out,
        "No fewer. Suppose that {fewer} would do.\n  \
         After {after}, what a person has read depends on at most 2^{t} = {reached} of the {people} people.\n  \
         So at least {people} - {reached} = {alike} parents still look alike to them.\n  \
         With {left} left they can tell at most 2^{rest} = {patterns} apart, and {patterns} < {alike}.\n",
        fewer = counted(short.turns, "turn"),
        after = counted(short.after, "turn"),
        left = counted(short.turns - short.after, "turn"),
        t = short.after,
        rest = short.turns - short.after,
        reached = short.reached,
        alike = short.alike,
        patterns = short.patterns,
    )?;
    writeln!(
        out,
        "That many suffice.\n  \
         In {} the news spreads from the parent to 2^{spread} = {reached} in all.\n  \
         The rest have {people} - {reached} = {} suspects, and halve them for {}: 2^{bisect} = {} is enough.",
        counted(spread, "turn"),
        people - (1 << spread),
        counted(bisect, "turn"),
        1_u64 << bisect,
        reached = 1_u64 << spread,
    )
}
