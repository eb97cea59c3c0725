//! Multi Communication's validator, checkers and solutions.

use super::groups::{self, Group, SAMPLE};
use crate::materials::{Checker, Marking, Materials, Sample, Subtask, fill, solutions};
use crate::variant::Variant;

/// For more people, the table in which everyone asks everyone is too slow to print.
const MOST_TO_ASK: u64 = 64;

pub(crate) fn of(variant: &Variant, marking: Marking) -> Materials {
    let (groups, legal) = (groups::of(variant), groups::legal(variant));
    let sample_counts = variant.people.contains(&SAMPLE);
    // The usual sample is one turn too long, and so gives nothing away.
    let sample_is_best = sample_counts && marking == Marking::AllOrNothing;
    let mut sample = Sample::new(&format!("{SAMPLE}\n"));
    sample.answer = (!sample_is_best).then_some(include_str!("package/samples/1.ans"));

    let rows = |row: fn(&Group) -> String| groups.iter().map(row).collect::<Vec<_>>().join("\n");
    let mut remark = match marking {
        Marking::Points => "An invalid table scores nothing, and no score is negative.".to_owned(),
        Marking::AllOrNothing => {
            let limits = rows(|group| format!("- {} for *N* = {}", group.turns, group.people));
            format!("A table is accepted if it is valid and *L* is at most:\n\n{limits}")
        }
    };
    if !sample_counts {
        remark += &format!("\n\nIn the sample alone *N* is {SAMPLE}, and any valid table will do.");
    }
    if !sample_is_best {
        remark += "\n\nIn the sample, everyone shows their starting letter and reads the other \
                   three boards. That is valid, but not the shortest way.";
    }
    let cpp_rows = rows(|Group { people, points, turns, penalty }| {
        format!("    {{{people}, {{{points}, {turns}, {penalty}}}}},")
    });
    let python_rows = rows(|Group { people, points, turns, penalty }| {
        format!("    {people}: Scoring(points={points}, turns={turns}, penalty={penalty}),")
    });
    let legal = legal.iter().map(u64::to_string).collect::<Vec<_>>().join("|");

    let mut solutions = solutions![
        "accepted/ring.cpp",
        "accepted/ring.py",
        "partially_accepted/spread_fully.py",
        "wrong_answer/peeks.py",
        "wrong_answer/rumour.py",
    ];
    // For up to six people it may be as short as any.
    if variant.people.last().is_some_and(|most| (7..=MOST_TO_ASK).contains(most)) {
        solutions.extend(solutions!["partially_accepted/ask_everyone.py"]);
    }
    Materials {
        title: "Multi Communication",
        uuid: "4c44c1f6-8d77-445a-8e5a-c4d426ae6d9e",
        source: "After the JOI Spring Training Camp 2024/25, day 3",
        credit: "This is a retelling of a task from day 3 of the JOI Spring Training Camp 2024/25.",
        remark: remark + "\n",
        samples: vec![sample],
        subtasks: groups.iter().map(subtask).collect(),
        validator: fill(include_str!("package/validate.py.in"), &[("people", legal)]),
        checker: Some(Checker {
            cpp: fill(include_str!("package/checker.cpp.in"), &[("scoring", cpp_rows)]),
            python: fill(include_str!("package/checker.py.in"), &[("scoring", python_rows)]),
        }),
        solutions,
    }
}

fn subtask(&Group { people, points, turns, penalty }: &Group) -> Subtask {
    let further = match penalty < points {
        true => format!("each further turn costs {penalty}"),
        false => "a longer one earns none".to_owned(),
    };
    let terms = format!(
        "*N* = {people}. A table with at most {turns} turns earns every point, and {further}"
    );
    Subtask::new(points, terms, move |input| input.trim_end().parse() == Ok(people))
}
