//! Answers put into words. What takes plain numbers also serves a stored answer, which has no [`Route`].

use wallhop::Route;
use wallhop_io::{Message, count, message, printable};

/// Rounds to `places` decimals and drops the zeros at the end.
pub fn decimal(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let text = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0".into() } else { text.into() }
}

/// Three decimals at most, or six below 1.
pub fn cost(value: f64) -> String {
    decimal(value, if value.abs() < 1.0 { 6 } else { 3 })
}

/// "1 break", "3 jumps", "2 uses of dash".
pub fn uses_of(name: &str, uses: usize) -> String {
    match name {
        "break" | "jump" => count(uses, name),
        _ => format!("{} of {}", count(uses, "use"), printable(name)),
    }
}

fn each_use<'a>(uses: impl IntoIterator<Item = (&'a str, usize)>) -> Vec<String> {
    uses.into_iter().map(|(name, uses)| uses_of(name, uses)).collect()
}

/// "cost 14, 14 moves, 1 break".
pub fn summary<'a>(total: f64, moves: usize, uses: impl IntoIterator<Item = (&'a str, usize)>) -> String {
    [vec![format!("cost {}", cost(total)), count(moves, "move")], each_use(uses)].concat().join(", ")
}

/// The [`summary`] of a route.
pub fn totals(route: &Route) -> String {
    summary(route.cost(), route.moves(), route.uses())
}

/// An option of a trade-off: "1 break, 0 jumps: cost 14".
pub fn caption<'a>(total: f64, uses: impl IntoIterator<Item = (&'a str, usize)>) -> String {
    format!("{}: cost {}", each_use(uses).join(", "), cost(total))
}

pub(crate) fn joined(parts: impl IntoIterator<Item = Message>, separator: &str) -> Message {
    let join = |text: Message, part: Message| message!("{}{separator}{}", text, part);
    parts.into_iter().reduce(join).unwrap_or_default()
}
