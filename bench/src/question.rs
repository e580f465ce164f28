//! What a race asks, as plain data. Its `Display` is the case's name.

use std::fmt;

use crate::kinds::{Kind, WAYS};

#[derive(Clone, Copy, PartialEq)]
pub struct Question {
    pub ground: Ground,
    /// The side of a map that is made.
    pub side: usize,
    pub costs: Costs,
    pub place: Place,
    pub breaks: u8,
    pub jumps: u8,
    /// Strict ones.
    pub diagonals: bool,
    pub twist: Option<Twist>,
    pub want: Want,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Walls(Kind),
    Pits(Kind),
    /// A Moving AI map, as "SET/NAME". Its obstacles are walls.
    Published(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Costs {
    Unit,
    /// From 1 to 9, cell by cell.
    Random,
    /// From 1 to 9, in squares of terrain.
    Patches,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Corners,
    /// One of [`WAYS`].
    Inner(usize),
    /// This many of the published queries.
    Scenario(usize),
    /// In the middle of a map that repeats every 64 cells, so that the answer is the same at any size.
    Local(Local),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Local {
    TwentyMoves,
    ToAnObstacle,
    IntoARoom,
    OutOfARoom,
}

/// One step away from the plain question. The baselines ignore it.
#[derive(Clone, Copy, PartialEq)]
pub enum Twist {
    Fractions,
    Price,
    FewestTurns,
    DearerCell,
    SecondGoal,
    FurtherJump,
    Links,
    Fences,
    Blocked,
    /// Twelve, with their doors in a row before the goal.
    Keys,
    /// The only diagonals that `grid_pathfinding` has.
    CutCorners,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Cost,
    Route,
    Field,
    Needs,
    Nearest,
    /// A list of the cells within this cost.
    Range(u32),
}

impl Twist {
    pub const PRICE: f64 = 2.5;

    pub fn changes_the_answer(self) -> bool {
        !matches!(self, Self::FewestTurns | Self::DearerCell | Self::Links | Self::Fences | Self::Blocked)
    }
}

impl Question {
    /// The cost of a walk from corner to corner of 1000 x 1000.
    pub const fn on(kind: Kind) -> Self {
        Self {
            ground: Ground::Walls(kind),
            side: 1000,
            costs: Costs::Unit,
            place: Place::Corners,
            breaks: 0,
            jumps: 0,
            diagonals: false,
            twist: None,
            want: Want::Cost,
        }
    }

    /// Equal for any two questions that must have the same answers.
    pub fn essence(self) -> Self {
        Self {
            side: if matches!(self.place, Place::Local(_)) { 0 } else { self.side },
            twist: self.twist.filter(|twist| twist.changes_the_answer()),
            want: if self.want == Want::Route { Want::Cost } else { self.want },
            ..self
        }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.ground {
            Ground::Walls(kind) | Ground::Pits(kind) => write!(f, "{kind}")?,
            Ground::Published(path) => f.write_str(path.rsplit('/').next().unwrap_or(path))?,
        }
        write!(f, " K={}", self.breaks)?;
        if self.jumps > 0 {
            write!(f, " J={}", self.jumps)?;
        }
        let costs = match self.costs {
            Costs::Unit => "",
            Costs::Random => "costs",
            Costs::Patches => "patches",
        };
        let want = match self.want {
            Want::Cost | Want::Route | Want::Field => "",
            Want::Needs => "needs",
            Want::Nearest => "nearest",
            Want::Range(_) => "range",
        };
        let place = match self.place {
            Place::Corners | Place::Scenario(_) | Place::Local(Local::TwentyMoves) => "",
            Place::Inner(way) => WAYS[way].0,
            Place::Local(Local::ToAnObstacle) => "to a wall",
            Place::Local(Local::IntoARoom) => "into a room",
            Place::Local(Local::OutOfARoom) => "out of a room",
        };
        let twist = self.twist.map_or("", |twist| match twist {
            Twist::Fractions => "+ fractions",
            Twist::Price => "+ price",
            Twist::FewestTurns => "+ fewest turns",
            Twist::DearerCell => "+ dearer cell",
            Twist::SecondGoal => "+ second goal",
            Twist::FurtherJump => "+ fourth jump",
            Twist::Links => "+ links",
            Twist::Fences => "+ fences",
            Twist::Blocked => "+ blocked cells",
            Twist::Keys => "+ 12 keys",
            Twist::CutCorners => "+ cut corners",
        });
        let words = [costs, if self.diagonals { "diagonals" } else { "" }, want, place, twist];
        words.iter().filter(|word| !word.is_empty()).try_for_each(|word| write!(f, " {word}"))
    }
}
