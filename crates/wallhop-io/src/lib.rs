//! Reads maps, query tables and plans, and writes results, for the wallhop command and Python package.
//!
//! This crate is internal: it may change in any release. The supported Rust API is the `wallhop` crate.
//!
//! ```
//! use wallhop_io::{LoadOptions, Source, load};
//!
//! let map = load(&Source::new("level", "S.#\n..G\n"), &LoadOptions::default())?;
//! assert_eq!(map.default_goals()?, [wallhop::Pos::new(1, 2)]);
//! # Ok::<(), wallhop_io::Error>(())
//! ```

mod coordinates;
mod error;
mod formats;
mod legend;
mod map;
mod message;
mod options;
mod paint;
mod plan;
mod queries;
mod source;
mod text;
mod value;
mod write;

pub use coordinates::{Coordinates, World};
pub use error::{Error, ErrorKind, Result};
pub use formats::{load, load_numbers};
pub use map::{Map, MapInfo, NamedObject};
pub use message::{Level, Note, Spelling, printable};
pub use options::{Format, Header, LoadOptions, SymbolCost};
pub use plan::read_plan;
pub use queries::{Queries, Query, QueryLine, read_queries};
pub use source::Source;
pub use write::{FieldFormat, write_field, write_whole};
