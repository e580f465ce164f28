//! Stops a long load from outside.

use std::fmt;
use std::sync::Arc;

use crate::error::{Error, ErrorKind, Result};

/// A hook that a load polls after each row, and between the pieces of a file. By default it never stops.
#[derive(Clone, Default)]
pub struct Cancel(Option<Arc<dyn Fn() -> bool + Send + Sync>>);

impl Cancel {
    /// The load stops with [`ErrorKind::Cancelled`] once `hook` returns true. A tall map calls it a million
    /// times, so it should be cheap.
    pub fn when(hook: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(hook)))
    }

    pub(crate) fn check(&self) -> Result<()> {
        match &self.0 {
            Some(hook) if hook() => Err(Error::new("the load was cancelled").of_kind(ErrorKind::Cancelled)),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cancel").finish_non_exhaustive()
    }
}
