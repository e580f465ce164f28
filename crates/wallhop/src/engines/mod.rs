//! The searches, one a file. `solver::choose` picks among them.

pub(crate) mod general;
mod labels;
mod queue;
mod single;
mod table;
