//! Where an ability can land.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

const MAX_OFFSETS: usize = 1024;
const MAX_REACH: u32 = 64;
/// The largest square with no more than `MAX_OFFSETS` cells around its centre.
const MAX_SQUARE: u32 = 15;

/// The open cells on which an ability can land. As text: `line:3`, `knight`, `square:2`, `slide` or `0:3/0:-3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// From 2 to this many cells away in a row or a column, over the kinds of
    /// [`Ability::over`](crate::Ability::over).
    Line(u32),
    /// A knight's move away, over anything.
    Knight,
    /// At most this many rows and this many columns away, over anything.
    Square(u32),
    /// At one of these (rows down, columns right), over anything.
    Offsets(Vec<(i32, i32)>),
    /// Along a row or a column, on the last open cell before one that is not, a fence or the edge.
    Slide,
}

impl Shape {
    /// The shape's name without its size: `line`, `knight`, `square`, `slide` or `offsets`.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Line(_) => "line",
            Self::Knight => "knight",
            Self::Square(_) => "square",
            Self::Offsets(_) => "offsets",
            Self::Slide => "slide",
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let far = |&(rows, cols): &(i32, i32)| rows.unsigned_abs().max(cols.unsigned_abs()) > MAX_REACH;
        let fault = match self {
            Self::Line(length) if !(2..=MAX_REACH).contains(length) => {
                format!("shape {self} is out of range: give a line a length from 2 to {MAX_REACH}")
            }
            Self::Square(radius) if !(1..=MAX_SQUARE).contains(radius) => format!(
                "shape {self} is out of range: a shape has 1 to 1,024 offsets, so give a square a size from 1 to {MAX_SQUARE}"
            ),
            Self::Offsets(list) if !(1..=MAX_OFFSETS).contains(&list.len()) => {
                format!("a shape has {} offsets: give from 1 to 1,024", list.len())
            }
            Self::Offsets(list) if list.contains(&(0, 0)) => {
                "offset 0:0 goes nowhere: leave it out".to_owned()
            }
            Self::Offsets(list) if list.iter().any(far) => {
                format!("an offset is past the limit: keep each within {MAX_REACH} rows and columns")
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(fault))
    }

    /// The landings that nothing can stop. A line or a slide has none.
    pub(crate) fn hops(&self) -> Vec<(i32, i32)> {
        let square =
            |radius: i32| (-radius..=radius).flat_map(move |r| (-radius..=radius).map(move |c| (r, c)));
        match self {
            Self::Line(_) | Self::Slide => Vec::new(),
            Self::Knight => square(2).filter(|(r, c)| (r * c).abs() == 2).collect(),
            Self::Square(radius) => square(*radius as i32).filter(|&offset| offset != (0, 0)).collect(),
            Self::Offsets(list) => list.clone(),
        }
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let offset = |pair: &str| {
            let (rows, cols) = pair.split_once(':')?;
            Some((rows.trim().parse().ok()?, cols.trim().parse().ok()?))
        };
        let shape = match text.trim().split_once(':') {
            None => [Self::Knight, Self::Slide].into_iter().find(|shape| shape.word() == text.trim()),
            Some(("line", length)) => length.trim().parse().ok().map(Self::Line),
            Some(("square", radius)) => radius.trim().parse().ok().map(Self::Square),
            Some(_) => text.split('/').map(offset).collect::<Option<_>>().map(Self::Offsets),
        };
        let shape = shape.ok_or_else(|| {
            Error::invalid(format!(
                "{text:?} is no shape: write line:N, knight, square:N, slide or offsets such as 0:3/0:-3"
            ))
        })?;
        shape.check()?;
        Ok(shape)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(size) | Self::Square(size) => write!(f, "{}:{size}", self.word()),
            Self::Knight | Self::Slide => f.write_str(self.word()),
            Self::Offsets(list) => {
                let pairs: Vec<String> = list.iter().map(|(rows, cols)| format!("{rows}:{cols}")).collect();
                f.write_str(&pairs.join("/"))
            }
        }
    }
}
