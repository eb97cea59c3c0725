//! Stress tests of programs that are closures.

use std::time::Duration;

use whodunit_broadcast::Protocol;
use whodunit_ducks::Call;
use whodunit_judge::Problem::{self, Broadcast, Ducks, Vienna};
use whodunit_judge::{
    Case, Ending, Finding, Limits, Obstacle, Plan, Reason, Report, Ruling, Run, Subtask, Task,
    Variant, Verdict,
};
use whodunit_vienna::{Game, Player, Reader};

fn plan(seed: u64) -> Plan {
    Plan {
        seed,
        cases: 130,
        search_time: Duration::MAX,
        shrink_time: Duration::MAX,
        subtasks: false,
    }
}

/// Also holds every input that the program is given to the contest's rules.
fn stress(problem: Problem, plan: Plan, mut program: impl FnMut(&str) -> Run) -> Report {
    let report = Variant::new(problem).stress(plan, |input, _| {
        assert_eq!(Variant::new(problem).validate(input.as_bytes()), Ok(()), "{input}");
        Ok(program(input))
    });
    report.unwrap()
}

fn prints(text: impl ToString) -> Run {
    Run::new(Ending::Finished, text.to_string())
}

fn games(input: &str) -> Vec<Game> {
    Reader::new(input.as_bytes()).flatten().collect()
}

fn vienna(input: &str, solve: impl Fn(&Game) -> Option<usize>) -> Run {
    let line = |game| solve(game).map_or("?\n".to_owned(), |turn| format!("{turn}\n"));
    prints(games(input).iter().map(line).collect::<String>())
}

fn ducks(input: &str) -> i64 {
    let ducks = Call::default().count(input).unwrap();
    ducks.map_or(-1, u64::cast_signed)
}

#[test]
fn right_programs_are_accepted() {
    for report in [
        stress(Vienna, plan(0), |input| vienna(input, Game::solve)),
        stress(Ducks, plan(0), |input| prints(ducks(input))),
    ] {
        assert_eq!(report.verdict(), Verdict::Accepted);
        assert_eq!((report.cases, report.edge_cases_left), (130, 0));
    }
}

#[test]
fn an_unfinished_call_bug_comes_back_in_ten_letters() {
    for seed in 0..20 {
        let report = stress(Ducks, plan(seed), |input| {
            let (mut heard, mut peak) = ([0; 5], 0);
            for letter in input.trim_end().chars() {
                heard["quack".find(letter).unwrap()] += 1;
                peak = peak.max(heard[0] - heard[4]);
                if !heard.is_sorted_by(|before, after| before >= after) {
                    return prints(-1);
                }
            }
            let plausible = input.trim_end().len() % 5 == 0 && heard[4] > 0;
            prints(if plausible { peak } else { -1 })
        });
        let failure = report.failure.unwrap();
        assert_eq!(failure.trial.input.trim_end().len(), 10);
        assert_eq!(failure.expected, "-1\n");
    }
}

#[test]
fn a_bug_that_needs_a_large_flock_keeps_just_enough_of_it() {
    let report = stress(Ducks, plan(0), |input| prints(ducks(input).min(20)));
    assert_eq!(report.failure.unwrap().trial.input.trim_end().len(), 21 * 5);
}

#[test]
fn a_vienna_bug_comes_back_as_one_short_game_on_the_plain_deal() {
    // Forgets to ask what player 3 knows.
    let solve = |game: &Game| {
        let remaining = game.explain().remaining;
        let known = remaining.iter().position(|left| left[..2].contains(&1));
        known.map(|at| at + 1)
    };
    for seed in 0..3 {
        let failure = stress(Vienna, plan(seed), |input| vienna(input, solve)).failure;
        let [game] = &games(&failure.unwrap().trial.input)[..] else {
            panic!("more than one game");
        };
        assert!(game.turns().len() <= 3, "{game}");
        assert_eq!(game.hand(Player::One).to_string(), "ABCDE");
        assert_ne!(solve(game), game.solve());
    }
}

#[test]
fn a_bug_between_games_keeps_two() {
    let report = stress(Vienna, plan(0), |input| vienna(input, |_| games(input)[0].solve()));
    assert_eq!(games(&report.failure.unwrap().trial.input).len(), 2);
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let mut crashed = false;
    let report = stress(Ducks, plan(0), |input| match ducks(input) {
        7.. => {
            crashed = true;
            Run::new(Ending::Crashed("signal: 11".to_owned()), "")
        }
        // Every smaller input now fails too, but in another way.
        ducks => prints(ducks + i64::from(crashed)),
    });
    assert_eq!(report.verdict(), Verdict::RunError);
    assert_eq!(report.failure.unwrap().expected, "7\n");
}

#[test]
fn shrinking_stops_with_its_budget() {
    let mut plan = plan(0);
    plan.shrink_time = Duration::ZERO;
    let failure = stress(Ducks, plan, |input| prints(ducks(input).min(20))).failure.unwrap();
    assert_eq!((failure.shrinking.runs, failure.shrinking.finished), (0, false));
    assert_eq!(failure.trial.input, failure.shrinking.original);
}

#[test]
fn no_short_input_is_run_twice_to_explain_a_failure() {
    let mut seen = Vec::new();
    let report = stress(Ducks, plan(0), |input| {
        assert!(!seen.iter().any(|old| old == input), "{input}");
        seen.push(input.to_owned());
        prints(if ducks(input) < 0 { -1 } else { input.matches('q').count() as i64 })
    });
    assert!(report.failure.unwrap().diagnosis.is_some());
}

#[test]
fn one_slow_start_is_forgiven() {
    let mut cold = true;
    let report = stress(Ducks, plan(0), |input| match std::mem::take(&mut cold) {
        true => Run::new(Ending::OutOfTime, ""),
        false => prints(ducks(input)),
    });
    assert_eq!(report.verdict(), Verdict::Accepted);
}

#[test]
fn all_three_tables_are_scored_after_one_fails() {
    let report = stress(Broadcast, plan(0), |input| {
        let people = input.trim_end().parse::<u64>().unwrap().max(5);
        let mut table = Vec::new();
        Protocol::new(people).unwrap().write_table(&mut table).unwrap();
        Run::new(Ending::Finished, table)
    });
    assert_eq!(report.score().map(|score| (score.points, score.out_of)), Some((84, 100)));
    assert_eq!(report.failure.unwrap().trial.input, "4\n");
}

#[test]
fn a_crash_scores_nothing_of_all_the_points_and_is_not_called_slow() {
    let crash = |_: &str| Run::new(Ending::Crashed("signal: 11".to_owned()), "");
    let score = stress(Broadcast, plan(0), crash).score().unwrap();
    assert_eq!((score.points, score.out_of), (0, 100));
    assert!(stress(Ducks, plan(0), crash).failure.unwrap().diagnosis.is_none());
}

#[test]
fn every_edge_case_is_run_however_short_the_search() {
    let plan = Plan::grading(0, Duration::ZERO);
    let report = stress(Ducks, plan, |input| prints(ducks(input)));
    assert_eq!((report.verdict(), report.edge_cases_left), (Verdict::Accepted, 0));
    assert_eq!(
        stress(Ducks, plan, |input| prints(ducks(input).min(499))).verdict(),
        Verdict::WrongAnswer
    );
}

#[test]
fn a_time_out_is_shrunk_to_an_input_that_is_clearly_too_slow() {
    // It has time for a hundred letters.
    let report = Variant::new(Ducks).stress(plan(0), |input, progress| {
        let is_slow = input.trim_end().len() > 100 * progress.patience as usize;
        Ok(if is_slow { Run::new(Ending::OutOfTime, "") } else { prints(ducks(input)) })
    });
    assert_eq!(report.unwrap().failure.unwrap().trial.input.trim_end().len(), 201);
}

#[test]
fn a_strict_test_stays_strict_while_it_shrinks() {
    let strict = Variant::new(Vienna).strict();
    for seed in 0..3 {
        let report = strict.stress(plan(seed), |input, _| {
            assert_eq!(strict.validate(input.as_bytes()), Ok(()), "{input}");
            Ok(vienna(input, |game| game.solve().filter(|&turn| turn < 4)))
        });
        let [game] = &games(&report.unwrap().failure.unwrap().trial.input)[..] else {
            panic!("more than one game");
        };
        assert_eq!(game.turns().len(), 4, "{game}");
    }
}

#[test]
fn published_mistakes_with_ducks_fail_under_every_seed() {
    let any_letter_wakes = |recording: &[u8]| {
        let mut said = Vec::new();
        for letter in recording {
            match said.iter_mut().find(|count: &&mut usize| b"quack"[**count % 5] == *letter) {
                Some(count) => *count += 1,
                None => said.push(1),
            }
        }
        if said.iter().all(|count| count % 5 == 0) { said.len() as i64 } else { -1 }
    };
    let ignores_the_rest = |recording: &[u8]| {
        let (mut left, mut flock) = (recording.to_vec(), 0);
        while left.contains(&b'q') {
            let mut said = 0;
            left.retain(|&letter| {
                let is_next = letter == b"quack"[said % 5];
                said += usize::from(is_next);
                !is_next
            });
            if said % 5 != 0 {
                return -1;
            }
            flock += 1;
        }
        if flock > 0 && recording.len().is_multiple_of(5) { flock } else { -1 }
    };
    for seed in 0..20 {
        for program in [any_letter_wakes, ignores_the_rest] {
            let plan = Plan { subtasks: false, ..Plan::grading(seed, Duration::ZERO) };
            let report = stress(Ducks, plan, |input| prints(program(input.trim_end().as_bytes())));
            assert_eq!(report.verdict(), Verdict::WrongAnswer, "{seed}");
        }
    }
}

/// The answer is the input.
struct Echo;

impl Task for Echo {
    fn name(&self) -> &str {
        "echo"
    }

    fn limits(&self) -> Limits {
        Variant::new(Ducks).limits()
    }

    fn edge_cases(&self, _: u64) -> Vec<Case> {
        ["a", "B"].map(|input| Case { name: input.into(), input: input.into() }).into()
    }

    /// The last has no case, and so counts for nothing.
    fn subtasks(&self, _: &[Case]) -> Vec<Subtask> {
        let subtask = |cases| Subtask { points: 10.0, cases, needs: Vec::new() };
        [vec![0], vec![1], Vec::new()].map(subtask).into()
    }

    fn answer(&self, input: &str) -> Result<String, Obstacle> {
        Ok(input.into())
    }

    fn rule(&self, input: &str, output: &[u8]) -> Result<Ruling, Obstacle> {
        let finding = if output == input.as_bytes() { Finding::Right } else { Finding::Wrong };
        Ok(Ruling::new(finding, Reason::Said(String::new())))
    }
}

#[test]
fn anyones_task_is_tested_in_the_same_way() {
    let test = |program: fn(&str) -> String| {
        let run = |input: &str, _| Ok(prints(program(input)));
        whodunit_judge::stress(&Echo, plan(0), run).unwrap()
    };
    assert_eq!((test(str::to_owned).grade(), test(str::to_owned).cases), (100, 2));
    assert_eq!(test(str::to_lowercase).failure.unwrap().expected, "B");
}

#[test]
fn points_are_given_only_once_every_case_that_bears_on_them_has_run() {
    let earned = |plan, program: fn(&str) -> String| {
        whodunit_judge::stress(&Echo, plan, |input, _| Ok(prints(program(input)))).unwrap().earned
    };
    let grading = Plan::grading(0, Duration::ZERO);
    assert_eq!(earned(plan(0), str::to_owned), Some(100));
    assert_eq!(earned(plan(0), str::to_uppercase), None);
    assert_eq!(earned(grading, str::to_uppercase), Some(50));
    assert_eq!(earned(Plan { cases: 1, ..grading }, str::to_owned), None);
}

#[test]
fn the_slowest_case_gives_the_time() {
    let time = |input: &str| Duration::from_millis(if input == "a" { 9 } else { 2 });
    let run = |input: &str, _| Ok(Run { time: time(input), ..prints(input) });
    assert_eq!(whodunit_judge::stress(&Echo, plan(0), run).unwrap().slowest, time("a"));
}
