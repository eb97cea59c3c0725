//! The counting argument, with one N's numbers.

use whodunit_broadcast::{Protocol, Shortfall};

use crate::{Language, say};

/// How many turns `protocol` takes, why no fewer will do, and why they suffice.
pub fn bound(language: Language, protocol: Protocol) -> String {
    let (people, turns) = (protocol.people(), protocol.turns());
    let size = say!(language, broadcast_size, turns, people);
    let Some(Shortfall { turns: fewer, after, reached, alike, patterns }) = protocol.shortfall()
    else {
        return format!("{size}\n\n{}\n", say!(language, broadcast_no_turns));
    };
    let rest = fewer - after;
    let lower =
        say!(language, broadcast_no_fewer, fewer, after, reached, people, alike, rest, patterns);
    let (spread, bisect) = (turns / 2, turns - turns / 2);
    let (reached, patterns) = (1_u64 << spread, 1_u64 << bisect);
    let suspects = people - reached;
    let upper =
        say!(language, broadcast_suffice, spread, reached, people, suspects, bisect, patterns);
    format!("{size}\n\n{lower}\n\n{upper}\n")
}
