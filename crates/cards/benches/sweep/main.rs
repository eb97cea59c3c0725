//! Whole seeded games of every preset, table size and style of question, from a seat and from
//! beside the table: `cargo bench -p whodunit-cards --bench sweep [-- GAME [GAMES [EVERY]]]`.
//!
//! It prints each preset's slowest position, and fails if any is refused or lacks an argument.

mod games;

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use whodunit_cards::{Error, Game, Notebook, Offer, Reason, Why};

use crate::games::{Style, play};

const GAMES: u64 = 2;
/// A game goes on for this many turns, whoever knows the solution by then.
const TURNS: usize = 80;
const EVERY: usize = 1;

/// What went wrong with an answer, or whether it is exact.
type Verdict = Result<bool, String>;
type Job = (&'static str, fn(&Notebook) -> Option<Verdict>);

const JOBS: [Job; 3] = [("odds", odds), ("why", why), ("ask", ask)];

fn odds(notebook: &Notebook) -> Option<Verdict> {
    let whole = || -> Result<bool, Error> {
        let odds = notebook.odds()?;
        let checked = notebook.critical_lines(&odds)?.is_some();
        Ok(odds.margin.is_none() && checked == odds.certainties.solution().is_some())
    };
    Some(whole().map_err(|error| error.to_string()))
}

fn why(notebook: &Notebook) -> Option<Verdict> {
    let card = notebook.certainties().ok()?.solution()?.iter().next()?;
    Some(match notebook.why(card) {
        Ok(Why::Settled(proof))
            if proof.steps.iter().all(|step| step.reason != Reason::Searched) =>
        {
            Ok(true)
        }
        Ok(_) => Err("no argument".to_owned()),
        Err(error) => Err(error.to_string()),
    })
}

fn ask(notebook: &Notebook) -> Option<Verdict> {
    let (offer, _) = (Offer::default(), notebook.table().me()?);
    let prospects = notebook.ask(&offer).map_err(|error| error.to_string());
    Some(prospects.map(|prospects| {
        prospects.questions.iter().take(offer.exact_for).all(|question| question.exact)
    }))
}

/// One job over one preset's positions from one view.
#[derive(Default)]
struct Row {
    tried: usize,
    exact: usize,
    failed: usize,
    slowest: (Duration, String, String),
}

impl Row {
    fn run(&mut self, (name, job): Job, place: &str, text: &str) {
        let (notebook, start) = (text.parse().expect("a game is written well"), Instant::now());
        let Some(verdict) = job(&notebook) else { return };
        self.tried += 1;
        if start.elapsed() > self.slowest.0 {
            self.slowest = (start.elapsed(), place.to_owned(), text.to_owned());
        }
        match verdict {
            Ok(exact) => self.exact += usize::from(exact),
            Err(cause) => {
                self.failed += 1;
                eprintln!("{name}, {place}: {cause}\n{text}");
            }
        }
    }
}

/// Returns how many answers failed.
fn sweep(game: &Game, games: u64, every: usize) -> usize {
    let mut rows: [[Row; JOBS.len()]; 2] = Default::default();
    let rules = game.rules();
    let styles = Style::all_for(&rules);
    for (seats, &style) in
        rules.seats().flat_map(|seats| styles.iter().map(move |style| (seats, style)))
    {
        for seed in 0..games {
            let played = play(&rules, seats, style, seed, TURNS);
            for (rows, written) in rows.iter_mut().zip([&played.player, &played.spectator]) {
                for turns in (0..=TURNS).step_by(every) {
                    let place = format!("{seats} players, {style:?}, seed {seed}, turn {turns}");
                    rows.iter_mut()
                        .zip(JOBS)
                        .for_each(|(row, job)| row.run(job, &place, &written.after(turns)));
                }
            }
        }
    }
    for (rows, view) in rows.iter().zip(["seat", "spectator"]) {
        for (Row { tried, exact, failed, slowest }, (job, _)) in
            rows.iter().zip(JOBS).filter(|row| row.0.tried > 0)
        {
            let (name, (time, place, text)) = (game.name(), slowest);
            println!(
                "| {name} | {view} | `{job}` | {tried} | {exact} | {failed} | {time:.2?}: {place} |"
            );
            let file = format!("slowest-{name}-{view}-{job}.txt");
            fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(file), text)
                .expect("a scratch file");
        }
    }
    rows.as_flattened().iter().map(|row| row.failed).sum()
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
    if env::args().all(|word| word != "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut words = env::args().skip(1).filter(|word| !word.starts_with('-'));
    let filter = words.next().unwrap_or_default();
    let games = words.next().map_or(GAMES, |word| word.parse().expect("GAMES is a number"));
    let every = words.next().map_or(EVERY, |word| word.parse().expect("EVERY is a number"));
    println!(
        "| Game | View | Job | Positions | Exact | Failed | Slowest |\n|---|---|---|---|---|---|---|"
    );
    let chosen = Game::all().iter().filter(|game| filter == "all" || game.name().contains(&filter));
    let failed: usize = chosen.map(|game| sweep(game, games, every)).sum();
    println!("\nThe slowest positions are saved in {}.", env!("CARGO_TARGET_TMPDIR"));
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
