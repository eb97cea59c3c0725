//! What a package holds of a problem, before any judge's layout is chosen.

/// What a judge can give a submission.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marking {
    AllOrNothing,
    Points,
}

pub(crate) struct Materials {
    pub(crate) title: &'static str,
    /// Of the contest's own problem.
    pub(crate) uuid: &'static str,
    pub(crate) source: &'static str,
    /// Markdown, as are the remark and a subtask's terms.
    pub(crate) credit: &'static str,
    /// What a package adds to the statement.
    pub(crate) remark: String,
    pub(crate) samples: Vec<Sample>,
    /// They are worth 100 points in all.
    pub(crate) subtasks: Vec<Subtask>,
    /// A Python program in the convention of Kattis.
    pub(crate) validator: String,
    /// Unless comparing words will do.
    pub(crate) checker: Option<Checker>,
    pub(crate) solutions: Vec<Solution>,
}

pub(crate) struct Sample {
    pub(crate) input: String,
    /// Unless it is our own answer.
    pub(crate) answer: Option<&'static str>,
}

impl Sample {
    pub(crate) fn new(input: &str) -> Self {
        Self { input: input.to_owned(), answer: None }
    }
}

pub(crate) struct Subtask {
    pub(crate) points: u32,
    pub(crate) terms: String,
    pub(crate) admits: Box<dyn Fn(&str) -> bool>,
}

impl Subtask {
    pub(crate) fn new(
        points: u32,
        terms: impl Into<String>,
        admits: impl Fn(&str) -> bool + 'static,
    ) -> Self {
        Self { points, terms: terms.into(), admits: Box::new(admits) }
    }

    pub(crate) fn rest(points: u32) -> Self {
        Self::new(points, "no further limits", |_| true)
    }
}

pub(crate) struct Checker {
    /// For Kattis and DOMjudge, which compile it.
    pub(crate) cpp: String,
    /// For CMS and DMOJ, which are themselves Python.
    pub(crate) python: String,
}

pub(crate) struct Solution {
    /// The verdict's folder and the file's name.
    pub(crate) path: &'static str,
    pub(crate) text: String,
}

/// Embeds solutions from the `package` folder beside the caller.
macro_rules! solutions {
    ($($path:literal),* $(,)?) => {
        Vec::from([$($crate::materials::Solution {
            path: $path,
            text: include_str!(concat!("package/submissions/", $path)).to_owned(),
        }),*])
    };
}
pub(crate) use solutions;

/// Puts each value where the template has its name in double braces.
pub(crate) fn fill(template: &str, values: &[(&str, String)]) -> String {
    values.iter().fold(template.to_owned(), |text, (name, value)| {
        text.replace(&["{{", name, "}}"].concat(), value)
    })
}
