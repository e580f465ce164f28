//! Exact shortest routes on grids where the mover has a budget.
