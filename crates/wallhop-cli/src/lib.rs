//! Part of the wallhop command line.
