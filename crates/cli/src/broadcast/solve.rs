//! `whodunit broadcast solve`.

use std::io::{self, BufWriter, IsTerminal, Read};

use whodunit_broadcast::Protocol;
use whodunit_reports::{on_line, say};

use crate::failure::{ANSWERED, Failure, Outcome};
use crate::input::Input;
use crate::language;

const EXAMPLES: &str = "\
Examples:
  whodunit broadcast solve 4
  echo 48 | whodunit broadcast solve > table.txt";

/// An input that holds one number is never this long.
const LONGEST_INPUT: u64 = 64 << 10;

/// Print a table with the fewest turns possible, in the judge's format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The number of people [default: read from standard input]
    #[arg(value_name = "N")]
    people: Option<String>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let people = match self.people.filter(|word| word != "-") {
            Some(word) => number(&word).map_err(Failure::new)?,
            None => read_people()?,
        };
        if people == 0 {
            return Err(Failure::new(say!(language(), broadcast_nobody)));
        }
        Protocol::new(people)?.write_table(BufWriter::new(io::stdout().lock()))?;
        Ok(ANSWERED)
    }
}

fn number(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| {
        say!(language(), broadcast_not_a_number, found = String::from_iter(word.chars().take(32)))
    })
}

fn read_people() -> Result<u64, Failure> {
    let Input { name, reader } = Input::open(None)?;
    let mut bytes = Vec::new();
    let mut reader = io::BufReader::new(reader.take(LONGEST_INPUT));
    // Someone who types N should not have to end the input too.
    let length = match io::stdin().is_terminal() {
        true => io::BufRead::read_until(&mut reader, b'\n', &mut bytes)?,
        false => reader.read_to_end(&mut bytes)?,
    };
    let at = |line, cause: String| Failure::at(&name, on_line(language(), line, &cause));

    let text = String::from_utf8_lossy(&bytes);
    let lines = (1..).zip(text.lines());
    let mut words = lines.flat_map(|(line, text)| text.split_whitespace().map(move |w| (line, w)));
    let (line, word) =
        (words.next()).ok_or_else(|| at(1, say!(language(), broadcast_no_number)))?;
    let people = number(word).map_err(|cause| at(line, cause))?;
    match words.next() {
        Some((line, _)) => Err(at(line, say!(language(), broadcast_left_over))),
        None if length as u64 == LONGEST_INPUT => {
            Err(at(line, say!(language(), broadcast_long_input)))
        }
        None => Ok(people),
    }
}
