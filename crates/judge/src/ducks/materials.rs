//! The validator and solutions of Ducks.

use whodunit_ducks::Call;

use crate::materials::{Materials, Sample, Subtask, fill, solutions};
use crate::variant::Variant;

const FEW_LETTERS: usize = 100;

pub(crate) fn of(pond: &Variant) -> Materials {
    let call = &pond.call;
    let words = [
        ("call", call.clone()),
        ("least", call.len().to_string()),
        ("most", pond.letters.to_string()),
    ];
    let two_ducks = [&call[..2], &call[..1], &call[2..], &call[1..], call, "\n"];
    let unfinished = [call, &call[..call.len() - 2], &call[..2], "\n"];
    let counter = Call::new(call).expect("a variant's call is one short word");
    let is_possible = move |input: &str| matches!(counter.count(input), Ok(Some(_)));

    let mut solutions = solutions![
        "accepted/counters.cpp",
        "accepted/counters.py",
        "run_time_error/small_pond.py",
        "wrong_answer/counts_calls.py",
        "wrong_answer/ignores_unfinished.py",
        "wrong_answer/lone_first_letters.py",
        "wrong_answer/wrong_predecessor.cpp",
    ];
    for solution in &mut solutions {
        solution.text = solution.text.replace("\"quack\"", &format!("\"{call}\""));
    }
    Materials {
        title: "Ducks",
        uuid: "0fc1e6f2-59ee-48e7-9819-6f2b7b90bf54",
        source: "After TopCoder's Quacking and BOJ 12933",
        credit: "This is a retelling of the TopCoder problem *Quacking*, which is also problem \
                 12933 of the Baekjoon Online Judge, with new data.",
        remark: String::new(),
        samples: vec![Sample::new(&two_ducks.concat()), Sample::new(&unfinished.concat())],
        subtasks: vec![
            Subtask::new(30, "the answer is not -1", is_possible),
            Subtask::new(30, format!("the recording has at most {FEW_LETTERS} letters"), |input| {
                input.trim_end().len() <= FEW_LETTERS
            }),
            Subtask::rest(40),
        ],
        validator: fill(include_str!("package/validate.py.in"), &words),
        checker: None,
        solutions,
    }
}
