//! Turns a solution into something to run, in a temporary folder.

mod folder;
mod input;
mod javascript;
mod job;
mod jvm;
mod languages;
mod native;
mod program;
mod python;
mod source;

pub use program::{Program, Solution};
