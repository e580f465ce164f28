//! How often an ability may be used.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// The greatest number that a cap can be.
pub const MAX_CAP: u32 = 65_535;

/// How often one route may use an ability. A plain number converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cap {
    /// Up to this many times, at most [`MAX_CAP`].
    AtMost(u32),
    /// Any number of times.
    Unlimited,
}

impl Cap {
    /// The number of uses, or `None` when unlimited.
    pub fn limit(self) -> Option<u32> {
        match self {
            Self::AtMost(uses) => Some(uses),
            Self::Unlimited => None,
        }
    }

    pub(crate) fn check(self) -> Result<Self> {
        if self.limit().is_some_and(|uses| uses > MAX_CAP) { Err(refusal(self)) } else { Ok(self) }
    }
}

fn refusal(given: impl fmt::Display) -> Error {
    Error::invalid(format!("{given} is no cap: give a whole number from 0 to 65,535, or unlimited"))
}

impl From<u32> for Cap {
    fn from(uses: u32) -> Self {
        Self::AtMost(uses)
    }
}

impl FromStr for Cap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("unlimited") {
            return Ok(Self::Unlimited);
        }
        text.trim()
            .parse()
            .map_or_else(|_| Err(refusal(format!("{text:?}"))), |uses| Self::AtMost(uses).check())
    }
}

impl fmt::Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(uses) => uses.fmt(f),
            Self::Unlimited => f.pad("unlimited"),
        }
    }
}
