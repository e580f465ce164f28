//! The one place that picks an engine for a route.

use super::mover::{Mover, Question};
use crate::engines::general::General;
use crate::graph::Order;
use crate::limits::Meter;
use crate::{Result, Route};

/// The buffers of every engine.
#[derive(Default)]
pub(super) struct Engines {
    pub general: General,
    pub last: &'static str,
}

impl Engines {
    pub fn route(&mut self, mover: &Mover, question: Question, meter: &mut Meter) -> Result<Option<Route>> {
        self.last = "general";
        Ok(mover.routes(&mut self.general, question, Order::Best, meter)?.pop())
    }

    pub fn cost(&mut self, mover: &Mover, question: Question, meter: &mut Meter) -> Result<Option<f64>> {
        Ok(self.route(mover, question, meter)?.map(|route| route.cost()))
    }
}
