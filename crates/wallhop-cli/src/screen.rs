//! How much room a stream has for a drawing, and whether it takes colour.

use std::fmt::Display;
use std::{env, io};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use terminal_size::{Height, Width, terminal_size_of};

/// Columns and lines allowed in a file or a pipe.
const OFF_TERMINAL: (usize, usize) = (120, 72);

/// The most that `COLUMNS` or `LINES` may ask for, as a drawing is built in memory.
const LARGEST_SIDE: usize = 4200;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    pub(crate) columns: usize,
    pub(crate) lines: usize,
    pub(crate) colour: bool,
}

impl Screen {
    pub(crate) fn stdout() -> Self {
        Self::new(terminal_size_of(io::stdout()), AutoStream::choice(&io::stdout()))
    }

    pub(crate) fn stderr() -> Self {
        Self::new(terminal_size_of(io::stderr()), AutoStream::choice(&io::stderr()))
    }

    fn new(terminal: Option<(Width, Height)>, choice: ColorChoice) -> Self {
        let (columns, lines) = terminal.map_or(OFF_TERMINAL, |(Width(w), Height(h))| (w.into(), h.into()));
        let asked = |name| env::var(name).ok()?.parse::<usize>().ok().filter(|&size| size > 0);
        Self {
            columns: asked("COLUMNS").unwrap_or(columns).min(LARGEST_SIDE),
            lines: asked("LINES").unwrap_or(lines).min(LARGEST_SIDE),
            colour: choice != ColorChoice::Never
                && (terminal.is_none() || anstyle_query::windows::enable_ansi_colors() != Some(false)),
        }
    }

    pub(crate) fn paint(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}
