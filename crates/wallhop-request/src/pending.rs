//! Stands in for the parts of the core that are about to land.
#![allow(dead_code)]
use wallhop::*;
pub trait PendingField {
    fn iter(&self) -> std::vec::IntoIter<(Pos, f64)>;
    fn try_costs(&self) -> Result<Vec<f64>>;
}
impl PendingField for Field {
    fn iter(&self) -> std::vec::IntoIter<(Pos, f64)> {
        let cells = (0..self.rows()).flat_map(|row| (0..self.cols()).map(move |col| Pos::new(row, col)));
        cells.filter_map(|pos| Some((pos, self.cost(pos)?))).collect::<Vec<_>>().into_iter()
    }
    fn try_costs(&self) -> Result<Vec<f64>> {
        Ok(self.costs())
    }
}
pub trait PendingSolver {
    fn traps(&mut self, _: &Grid, _: &[Pos], _: &[Pos]) -> Result<Option<Route>> {
        Err(Error::Cancelled)
    }
}
impl PendingSolver for Solver {}
pub fn gets(_: &Step) -> Option<&'static Item> {
    None
}
