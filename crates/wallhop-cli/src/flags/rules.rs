//! What the mover may do, and which route is best.

use clap::Args;
use wallhop::{Ability, Cap, Diagonal, Minimize, Rules};

use super::choice;

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleFlags {
    /// How many walls may be broken: a number, or unlimited
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) breaks: Option<Cap>,
    /// How many jumps over one cell may be made: a number, or unlimited
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    jumps: Option<Cap>,
    /// What each break adds to the cost; without --breaks, breaks are unlimited
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    break_price: Option<f64>,
    /// What each jump adds to the cost; without --jumps, jumps are unlimited
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    jump_price: Option<f64>,
    /// Allow diagonal steps: strict needs both cells beside the step open, loose one
    #[arg(long, value_name = "RULE", value_parser = choice::<Diagonal>(&["never", "strict", "loose", "always"]))]
    pub(crate) diagonal: Option<Diagonal>,
    /// The length of a diagonal step, from 1 to 2 [default: the square root of 2]
    #[arg(long, value_name = "C", allow_negative_numbers = true)]
    diagonal_cost: Option<f64>,
    /// A move of your own, such as name=dash,shape=line:3,over=open/pit,uses=2,price=0.5; repeatable.
    /// Only the shape is needed: line:N, knight, square:N, or offsets such as 0:3/0:-3
    #[arg(long, value_name = "SPEC")]
    ability: Vec<Ability>,
}

impl RuleFlags {
    /// With `xy`, the abilities' offsets were written column first.
    pub(crate) fn rules(&self, xy: bool) -> Rules {
        let mut rules = Rules::new();
        rules = self.breaks.into_iter().fold(rules, Rules::breaks);
        rules = self.break_price.into_iter().fold(rules, Rules::break_price);
        rules = self.jumps.into_iter().fold(rules, Rules::jumps);
        rules = self.jump_price.into_iter().fold(rules, Rules::jump_price);
        rules = self.diagonal.into_iter().fold(rules, Rules::diagonal);
        rules = self.diagonal_cost.into_iter().fold(rules, Rules::diagonal_cost);
        let abilities = self.ability.iter().cloned();
        abilities.map(|ability| if xy { ability.transposed() } else { ability }).fold(rules, Rules::ability)
    }

    pub(crate) fn gives_breaks(&self) -> bool {
        self.breaks.map_or(self.break_price.is_some(), |cap| cap != Cap::AtMost(0))
    }

    pub(crate) fn has_idle_diagonal_cost(&self) -> bool {
        self.diagonal_cost.is_some() && self.diagonal.is_none()
    }
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct OrderFlags {
    /// What counts first; the other breaks ties [default: cost]
    #[arg(long, value_name = "WHAT", value_parser = choice::<Minimize>(&["cost", "uses"]))]
    minimize: Option<Minimize>,
    /// Among equally good routes, take one with the fewest turns
    #[arg(long)]
    fewest_turns: bool,
}

impl OrderFlags {
    pub(crate) fn apply(&self, rules: Rules) -> Rules {
        self.minimize.into_iter().fold(rules, Rules::minimize).fewest_turns(self.fewest_turns)
    }
}
