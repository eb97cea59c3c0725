//! A stress test's result in words.

use std::io::{self, Write};

use whodunit_ducks::Call;
use whodunit_judge::{Ending, Problem, Report, Score, Trial, Variant, Verdict};
use whodunit_reports::words::counted;
use whodunit_vienna::Reader;

use super::save::Saved;
use crate::failure::Failure;
use crate::judge::limits::Rules;
use crate::language;
use crate::terminal::inert;
use whodunit_reports::{Worded, ducks, vienna};

/// A program's own output is shown up to this many lines, each up to this many characters.
const LINES: usize = 15;
const WIDTH: usize = 160;
/// The rows of a longer recording would bury the rest of the report.
const LONGEST_EXPLAINED: usize = 120;
const GAMES_EXPLAINED: usize = 12;

pub(super) fn write(
    out: &mut impl Write,
    report: &Report,
    rules: &Rules,
    saved: Option<&Saved>,
) -> Result<(), Failure> {
    let problem = rules.variant.problem();
    match (report.score(), &report.failure) {
        (Some(total), _) => write_sheet(out, &report.sheet, total)?,
        (None, None) => write_acceptance(out, report)?,
        (None, Some(_)) => {}
    }
    let Some(failure) = &report.failure else {
        return Ok(());
    };
    let (trial, shrinking) = (&failure.trial, &failure.shrinking);
    let why = inert(&rules.reason(trial));
    if report.sheet.is_empty() {
        writeln!(out, "{}: {why}", trial.verdict().to_string().to_uppercase())?;
        write!(out, "Found in case {} ({})", report.cases, failure.shape.name())?;
        if trial.input.len() < shrinking.original.len() {
            let [from, to] = [&shrinking.original, &trial.input].map(|input| size(problem, input));
            write!(out, ", and shrunk from {from} to {to}")?;
        }
        writeln!(out, ".")?;
        if !shrinking.finished {
            writeln!(out, "Shrinking ran out of time: a longer --shrink-time may get further.")?;
        }
        write_block(out, "Input", &trial.input)?;
        write_block(out, "Expected", &failure.expected)?;
        write_block(out, "Got", &excerpt(&trial.run.output, false))?;
    } else {
        writeln!(out, "\nN = {}: {why}", trial.input.trim_end())?;
    }
    if !trial.run.errors.is_empty() {
        write_block(out, "Standard error", &excerpt(&trial.run.errors, true))?;
    }
    if trial.run.ending == Ending::Finished {
        let explanation = explain(&rules.variant, trial)?;
        if !explanation.is_empty() {
            write_block(out, "Why", &explanation)?;
        }
    }
    if let Some([input, answer]) = saved {
        let line = format!("Saved as {} and {}", input.display(), answer.display());
        writeln!(out, "\n{}", inert(&line))?;
        if problem == Problem::Broadcast {
            let checker = "whodunit judge check broadcast --testlib";
            writeln!(out, "Many tables are right, so `oj test` needs --judge-command '{checker}'")?;
        }
    }
    Ok(())
}

pub(super) fn write_complaint(out: &mut impl Write, complaint: &str) -> io::Result<()> {
    writeln!(out, "COMPILE ERROR")?;
    write_block(out, "The compiler says", &excerpt(complaint.as_bytes(), false))
}

fn write_acceptance(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let cases = counted(report.cases, "case");
    if report.edge_cases_left > 0 {
        let left = counted(report.edge_cases_left, "edge case");
        return writeln!(out, "UNFINISHED: no failure in {cases}, but --cases left {left} unrun.");
    }
    let slowest = report.slowest.as_secs_f64();
    writeln!(out, "ACCEPTED: no failure in {cases}. The slowest took {slowest:.2} s of CPU time.")
}

fn write_sheet(out: &mut impl Write, sheet: &[Trial], total: Score) -> io::Result<()> {
    let points = |score: Score| format!("{:3} of {:3}", score.points, score.out_of);
    writeln!(out, "    N      points  verdict")?;
    for trial in sheet {
        let score = trial.ruling.score.map(points).unwrap_or_default();
        write!(out, "{:>5}  {score}  {}", trial.input.trim_end(), trial.verdict())?;
        if trial.verdict() == Verdict::Accepted {
            write!(out, ": {}", trial.ruling.reason)?;
        }
        writeln!(out)?;
    }
    writeln!(out, "total  {}", points(total))
}

fn write_block(out: &mut impl Write, title: &str, text: &str) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    text.lines().try_for_each(|line| writeln!(out, "{}", format!("  {line}").trim_end()))
}

/// The first or the last lines of what a program printed, made safe for a terminal.
fn excerpt(bytes: &[u8], last: bool) -> String {
    let text = String::from_utf8_lossy(bytes);
    let hidden = text.lines().count().saturating_sub(LINES);
    let shown = text.lines().skip(if last { hidden } else { 0 }).take(LINES);
    let shown = shown.map(|line| {
        let start: String = line.chars().take(WIDTH).collect();
        let more = if start.len() < line.len() { "..." } else { "" };
        inert(&start.replace('\t', "    ")) + more + "\n"
    });
    match (shown.collect::<String>(), hidden) {
        (shown, _) if shown.trim().is_empty() && hidden == 0 => "(nothing)".to_owned(),
        (shown, 0) => shown,
        (shown, _) if last => format!("...\n{shown}"),
        (shown, _) => shown + "...",
    }
}

/// What the problem's own command says with `--explain`.
fn explain(variant: &Variant, trial: &Trial) -> Result<String, Failure> {
    let (input, mut text) = (trial.input.trim_end(), Vec::new());
    match variant.problem() {
        Problem::Vienna => {
            for (number, game) in (1..).zip(Reader::new(input.as_bytes())).take(GAMES_EXPLAINED) {
                let report =
                    vienna::GameReport::argued(language(), number, &game.map_err(Failure::of)?);
                write!(text, "{}", report.map_err(Failure::of)?.text(language()))?;
            }
        }
        Problem::Ducks => {
            let call = Call::new(variant.call()).map_err(Failure::new)?;
            // A variant's recording may be too long to explain.
            let Ok(explanation) = call.explain(input) else {
                return Ok(String::new());
            };
            if input.len() <= LONGEST_EXPLAINED {
                write!(text, "{}", ducks::rows(language(), &call, &explanation))?;
            } else {
                writeln!(text, "{}", ducks::finding(language(), &call, &explanation))?;
            }
        }
        Problem::Broadcast => {
            let people = input.parse().map_err(Failure::new)?;
            let verdict = whodunit_broadcast::check(people, &trial.run.output[..]);
            if let Some(violation) = verdict.ok().and_then(|verdict| verdict.violation) {
                writeln!(text, "{}", violation.words(language()))?;
            }
        }
        _ => {}
    }
    String::from_utf8(text).map_err(Failure::new)
}

fn size(problem: Problem, input: &str) -> String {
    if problem != Problem::Vienna {
        return counted(input.trim_end().len(), "letter");
    }
    let games: Vec<_> = Reader::new(input.as_bytes()).flatten().collect();
    let turns = counted(games.iter().map(|game| game.turns().len()).sum::<usize>(), "turn");
    match games.len() {
        1 => turns,
        games => format!("{turns} in {games} games"),
    }
}
