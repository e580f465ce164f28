//! The words and numbers that callers give, and the checks that maps and rules share.

use crate::{Error, MAX_COST, Result};

/// Writes and reads an enum as the words that the command line and Python use.
macro_rules! words {
    ($name:ty, $what:literal: $($variant:ident = $word:literal),+) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$variant => $word),+ })
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                match text.trim().to_ascii_lowercase().as_str() {
                    $($word => Ok(Self::$variant),)+
                    _ => {
                        let known = [$($word),+].join(", ");
                        Err($crate::Error::invalid(format!("{text:?} is no {}: use one of {known}", $what)))
                    }
                }
            }
        }
    };
}
pub(crate) use words;

pub(crate) fn check_price(what: &str, price: f64) -> Result<()> {
    if (0.0..=MAX_COST).contains(&price) {
        return Ok(());
    }
    Err(Error::invalid(format!("{what} is {price:?}: give a number from 0 to 1e9")))
}

pub(crate) fn check_name(of: &str, name: &str) -> Result<()> {
    if name.trim().is_empty() || name.contains(char::is_control) {
        let fault = "its name is empty or holds a control character: use plain text";
        return Err(Error::invalid(format!("{of} {name:?}: {fault}")));
    }
    Ok(())
}
