//! What each symbol or number stands for: a format's defaults, changed by the legend options.

use wallhop::{Cell, MAX_COST, MIN_COST};

use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::hint::{Hint, flag, flag_with};
use crate::options::LoadOptions;
use crate::value::Value;

const ZERO: Value = Value::Number(0.0);
const ONE: Value = Value::Number(1.0);

/// The defaults to start from, and how a legend option lists its symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// One character a cell.
    Drawn,
    /// Tables and arrays: an option's values are split by commas.
    Values,
    MovingAi,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    Start,
    Goal,
    /// `E`: a goal, unless the map also has a `G`.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Meaning {
    pub(crate) kind: Cell,
    pub(crate) cost: f64,
    pub(crate) marker: Option<Marker>,
}

impl Meaning {
    const fn plain(kind: Cell) -> Self {
        Self { kind, cost: 1.0, marker: None }
    }
}

/// What the options say about one value.
#[derive(Clone, Copy)]
struct Entry<'a> {
    value: Value<'a>,
    kind: Option<Cell>,
    cost: Option<f64>,
}

pub(crate) struct Legend<'a> {
    pub(crate) cancel: &'a Cancel,
    dialect: Dialect,
    numbers_are_costs: bool,
    entries: Vec<Entry<'a>>,
    /// Priced marker letters that stand for terrain, since the map marks its end with the other case.
    terrain_letters: Vec<char>,
    ascii: [Option<Meaning>; 128],
}

impl<'a> Legend<'a> {
    /// `holds` says whether the map's text holds a string. That tells words from lists of symbols, and whether the two
    /// cases of a marker letter differ.
    pub(crate) fn new(
        dialect: Dialect,
        options: &'a LoadOptions,
        holds: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        let kinds = [
            (Cell::Open, &options.open),
            (Cell::Wall, &options.wall),
            (Cell::Pit, &options.pit),
            (Cell::Rock, &options.rock),
        ];
        let kinds =
            kinds.iter().flat_map(|&(kind, lists)| lists.iter().map(move |list| (list, Some(kind), None)));
        let named = kinds.chain(options.cost.iter().map(|priced| (&priced.symbol, None, Some(priced.cost))));
        let has_words = dialect == Dialect::Values
            && named
                .clone()
                .flat_map(|(list, ..)| list.split(','))
                .any(|item| matches!(Value::parse(item.trim(), false), Value::Word(word) if holds(word)));

        let mut legend = Self {
            cancel: &options.cancel,
            dialect,
            numbers_are_costs: options.costs,
            entries: Vec::new(),
            terrain_letters: Vec::new(),
            ascii: [None; 128],
        };
        for (list, kind, cost) in named {
            for value in split_list(list, dialect, has_words) {
                legend.add(Entry { value, kind, cost })?;
            }
        }
        if dialect != Dialect::MovingAi {
            legend.swap_digits()?;
            legend.add_other_cases(|letter| holds(letter.encode_utf8(&mut [0; 4])));
        }
        legend.ascii = std::array::from_fn(|byte| legend.look_up(Value::of_char(char::from(byte as u8))));
        Ok(legend)
    }

    fn add(&mut self, new: Entry<'a>) -> Result<()> {
        let Some(old) = self.entries.iter_mut().find(|old| old.value == new.value) else {
            self.entries.push(new);
            return Ok(());
        };
        if let (Some(a), Some(b)) = (old.kind, new.kind)
            && a != b
        {
            let (a, b) = (flag(kind_flag(a)), flag(kind_flag(b)));
            return Err(Error::new(message!("{} is named by both {} and {}; keep one", new.value, a, b)));
        }
        if let (Some(a), Some(b)) = (old.cost, new.cost)
            && a != b
        {
            return Err(Error::new(format!("{} is given two costs, {a} and {b}; keep one", new.value)));
        }
        (old.kind, old.cost) = (old.kind.or(new.kind), old.cost.or(new.cost));
        Ok(())
    }

    fn entry(&self, value: Value) -> Option<Entry<'a>> {
        self.entries.iter().find(|entry| entry.value == value).copied()
    }

    /// Making 0 the wall opens 1, and the other way round.
    fn swap_digits(&mut self) -> Result<()> {
        match [ZERO, ONE].map(|digit| self.entry(digit).and_then(|entry| entry.kind)) {
            _ if self.numbers_are_costs => Ok(()),
            [Some(Cell::Wall), None] => self.add(Entry { value: ONE, kind: Some(Cell::Open), cost: None }),
            [None, Some(Cell::Open)] => self.add(Entry { value: ZERO, kind: Some(Cell::Wall), cost: None }),
            _ => Ok(()),
        }
    }

    /// A letter stands for both its cases, unless they are named apart. `g` for grass leaves `G` the goal.
    fn add_other_cases(&mut self, holds: impl Fn(char) -> bool) {
        for entry in self.entries.clone() {
            let Value::Symbol(letter) = entry.value else { continue };
            let other = if letter.is_lowercase() {
                letter.to_uppercase().next()
            } else {
                letter.to_lowercase().next()
            };
            let Some(other) = other.filter(|&other| self.entry(Value::Symbol(other)).is_none()) else {
                continue;
            };
            if marker_of(letter).is_some() && holds(letter) && holds(other) {
                self.terrain_letters.push(letter);
            } else {
                self.entries.push(Entry { value: Value::Symbol(other), ..entry });
            }
        }
    }

    pub(crate) fn has_costs(&self) -> bool {
        self.numbers_are_costs || self.entries.iter().any(|entry| entry.cost.is_some())
    }

    pub(crate) fn numbers_are_costs(&self) -> bool {
        self.numbers_are_costs
    }

    pub(crate) fn names(&self, value: Value) -> bool {
        self.entry(value).is_some()
    }

    pub(crate) fn knows(&self, value: Value) -> bool {
        self.meaning(value).is_some()
    }

    pub(crate) fn of_ascii(&self, byte: u8) -> Option<Meaning> {
        self.ascii.get(usize::from(byte)).copied().flatten()
    }

    #[inline]
    pub(crate) fn meaning(&self, value: Value) -> Option<Meaning> {
        match value {
            Value::Symbol(symbol) if symbol.is_ascii() => self.of_ascii(symbol as u8),
            Value::Number(0.0) => self.of_ascii(b'0'),
            Value::Number(1.0) => self.of_ascii(b'1'),
            _ => self.look_up(value),
        }
    }

    fn look_up(&self, value: Value) -> Option<Meaning> {
        let default = self.default_meaning(value);
        let Some(entry) = self.entry(value) else { return default };
        let default = default.unwrap_or(Meaning::plain(Cell::Open));
        let is_terrain = entry.kind.is_some()
            || matches!(value, Value::Symbol(letter) if self.terrain_letters.contains(&letter));
        Some(Meaning {
            kind: entry.kind.unwrap_or(default.kind),
            cost: entry.cost.unwrap_or(default.cost),
            marker: default.marker.filter(|_| !is_terrain),
        })
    }

    fn default_meaning(&self, value: Value) -> Option<Meaning> {
        let kind = match (self.dialect, value) {
            (Dialect::MovingAi, Value::Symbol('.' | 'G' | 'S')) => Cell::Open,
            (Dialect::MovingAi, Value::Symbol('T')) => Cell::Wall,
            (Dialect::MovingAi, Value::Symbol('W')) => Cell::Pit,
            (Dialect::MovingAi, Value::Symbol('@' | 'O')) => Cell::Rock,
            (Dialect::MovingAi, _) => return None,
            (_, Value::Number(cost)) if self.numbers_are_costs => {
                if cost > 0.0 && cost.is_finite() {
                    let open = Meaning { cost, ..Meaning::plain(Cell::Open) };
                    return (MIN_COST..=MAX_COST).contains(&cost).then_some(open);
                }
                (!cost.is_nan()).then_some(Cell::Wall)?
            }
            (_, Value::Number(0.0) | Value::Symbol('.')) | (Dialect::Drawn, Value::Symbol(' ')) => Cell::Open,
            (_, Value::Number(1.0) | Value::Symbol('#' | '█')) => Cell::Wall,
            (_, Value::Symbol('O' | 'o' | '~')) => Cell::Pit,
            (_, Value::Symbol('@' | 'X' | 'x')) => Cell::Rock,
            (_, Value::Symbol(letter)) => {
                return Some(Meaning { marker: Some(marker_of(letter)?), ..Meaning::plain(Cell::Open) });
            }
            _ => return None,
        };
        Some(Meaning::plain(kind))
    }

    /// Why `value` has no meaning, and how to give it one.
    #[cold]
    pub(crate) fn refusal(&self, value: Value) -> Error {
        let spelled: String = value.spelled().chars().take(40).collect();
        let legend_flags = message!(
            "say what it is with {}, {}, {}, {} or {}",
            flag_with("wall", &spelled),
            flag("open"),
            flag("pit"),
            flag("rock"),
            Hint::Entry("cost", spelled.clone(), 2.0),
        );
        Error::new(match value {
            Value::Empty => "this cell is empty; fill it in (0 or . is open, 1 or # is a wall)".into(),
            Value::Number(cost) if self.numbers_are_costs && cost.is_nan() => {
                message!(
                    "NaN is not a cost; write a number, or inf for a wall, or give {}",
                    flag_with("wall", "nan")
                )
            }
            Value::Number(_) if self.numbers_are_costs => {
                message!(
                    "{value} is past the limits of a cost, {MIN_COST:e} to {MAX_COST:e}; scale the costs, \
                     or write inf for a wall"
                )
            }
            Value::Number(_) if self.dialect != Dialect::MovingAi => {
                message!(
                    "unknown value {value}; {}, or give {} if the numbers are costs",
                    legend_flags,
                    Hint::Switch("costs")
                )
            }
            Value::Word(word) if word.contains(',') && Value::parse(word, true).number().is_some() => {
                message!(
                    "{value} holds a comma; write a decimal point and no thousands mark, or separate the \
                     values with semicolons or tabs"
                )
            }
            Value::Word(word) if word.chars().all(|symbol| self.knows(Value::of_char(symbol))) => {
                message!(
                    "unknown value {value}; if each character is a cell, give {}",
                    flag_with("format", "chars")
                )
            }
            Value::Word(_) => message!("unknown value {value}; {}", legend_flags),
            Value::Symbol(symbol) if !symbol.is_ascii_graphic() => {
                message!(
                    "unknown symbol {value} (U+{}); {}",
                    format!("{:04X}", u32::from(symbol)),
                    legend_flags
                )
            }
            _ => message!("unknown symbol {value}; {}", legend_flags),
        })
    }
}

fn kind_flag(kind: Cell) -> &'static str {
    match kind {
        Cell::Open => "open",
        Cell::Wall => "wall",
        Cell::Pit => "pit",
        _ => "rock",
    }
}

fn marker_of(letter: char) -> Option<Marker> {
    match letter {
        'S' | 's' => Some(Marker::Start),
        'G' | 'g' => Some(Marker::Goal),
        'E' | 'e' => Some(Marker::End),
        _ => None,
    }
}

/// The values that one legend option names. In a table of single symbols, `ab` names `a` and `b`.
fn split_list(list: &str, dialect: Dialect, has_words: bool) -> Vec<Value<'_>> {
    if dialect != Dialect::Values || list == "," {
        return list.chars().map(Value::of_char).collect();
    }
    let mut values = Vec::new();
    for item in list.split(',') {
        match Value::parse(item.trim(), false) {
            Value::Empty => {}
            Value::Word(symbols) if !has_words && !list.contains(',') => {
                values.extend(symbols.chars().map(Value::of_char));
            }
            value => values.push(value),
        }
    }
    values
}
