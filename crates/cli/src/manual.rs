//! Shell completions and man pages, made from the same definitions as `--help`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::CommandFactory;

use crate::failure::{ANSWERED, Failure, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  source <(whodunit completions bash)")]
pub(crate) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Outcome {
        // The generator panics if a write fails, as one to a closed pipe does.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut crate::Arguments::command(),
            "whodunit",
            &mut script,
        );
        io::stdout().write_all(&script)?;
        Ok(ANSWERED)
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  whodunit man | man -l -\n  whodunit man --into ~/.local/share/man/man1"
)]
pub(crate) struct Man {
    /// Write a page for each command into this folder
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

impl Man {
    pub(crate) fn run(self) -> Outcome {
        let command = crate::Arguments::command();
        match self.into {
            Some(folder) => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(command, &folder))
                .map_err(|error| Failure::within(folder.display(), error))?,
            None => clap_mangen::Man::new(command).render(&mut io::stdout().lock())?,
        }
        Ok(ANSWERED)
    }
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    fn assert_examples(command: &Command, path: &str) {
        let help = command.get_after_help().or(command.get_after_long_help());
        assert!(
            help.is_some_and(|help| help.to_string().contains(path)),
            "`{path} --help` has no example"
        );
        for inner in command.get_subcommands() {
            assert_examples(inner, &format!("{path} {}", inner.get_name()));
        }
    }

    #[test]
    fn every_help_has_an_example() {
        crate::Arguments::command().debug_assert();
        let mut command = crate::Arguments::command().disable_help_subcommand(true);
        command.build();
        assert_examples(&command, "whodunit");
    }
}
