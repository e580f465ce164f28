//! Fifty digging monsters chase a player, and one search a turn steers them all.
//!
//! Each monster has its own digs left, so each reads its own next step off the same field. A dug wall stays open,
//! and now and then the roof falls in. Run it with `cargo run --release --example monsters`.

use wallhop::{Action, Cell, Grid, Pos, Result, Rules, Solver};

const ROWS: usize = 24;
const COLS: usize = 72;
const MONSTERS: usize = 50;
const MOST_DIGS: u32 = 3;
const MOST_TURNS: usize = 300;

struct Monster {
    at: Pos,
    digs_left: u32,
}

struct Game {
    grid: Grid,
    solver: Solver,
    player: Pos,
    monsters: Vec<Monster>,
    dice: Dice,
    dug: u32,
}

/// The same rolls on every run.
struct Dice(u64);

impl Dice {
    fn below(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % sides
    }
}

impl Game {
    fn new() -> Result<Self> {
        let mut dice = Dice(7);
        let mut grid =
            Grid::from_fn(ROWS, COLS, |_| if dice.below(100) < 34 { Cell::Wall } else { Cell::Open })?;
        let player = Pos::new(ROWS / 2, COLS - 4);
        grid.set(player, Cell::Open)?;
        let mut monsters = Vec::new();
        for _ in 0..MONSTERS {
            let at = Pos::new(dice.below(ROWS), dice.below(COLS / 3));
            grid.set(at, Cell::Open)?;
            monsters.push(Monster { at, digs_left: dice.below(MOST_DIGS as usize + 1) as u32 });
        }
        let solver = Solver::new(Rules::new().breaks(MOST_DIGS))?;
        Ok(Self { grid, solver, player, monsters, dice, dug: 0 })
    }

    /// Plays one turn. A monster that reaches the player leaves the game.
    fn turn(&mut self) -> Result<()> {
        self.move_player();
        let field = self.solver.reach_to(&self.grid, self.player, None)?;
        let mut dug = Vec::new();
        for monster in &mut self.monsters {
            if let Some(step) = field.next_step(monster.at, &[("break", monster.digs_left)])? {
                monster.at = step.to;
                if step.by == Action::Break {
                    monster.digs_left -= 1;
                    dug.push(step.to);
                }
            }
        }
        // With the field gone, an edit does not have to copy the cells.
        drop(field);
        self.dug += dug.len() as u32;
        dug.into_iter().try_for_each(|wall| self.grid.set(wall, Cell::Open))?;
        self.monsters.retain(|monster| monster.at != self.player);

        let fall = Pos::new(self.dice.below(ROWS), self.dice.below(COLS));
        if fall != self.player && self.monsters.iter().all(|monster| monster.at != fall) {
            self.grid.set(fall, Cell::Wall)?;
        }
        Ok(())
    }

    fn move_player(&mut self) {
        let (rows, cols) = [(0, 1), (1, 0), (0, -1), (-1, 0)][self.dice.below(4)];
        let to =
            Pos::new(self.player.row.wrapping_add_signed(rows), self.player.col.wrapping_add_signed(cols));
        if self.grid.cell(to) == Some(Cell::Open) {
            self.player = to;
        }
    }

    fn symbol(&self, pos: Pos) -> char {
        match self.monsters.iter().find(|monster| monster.at == pos) {
            _ if pos == self.player => 'P',
            Some(monster) => char::from(b'0' + monster.digs_left as u8),
            None if self.grid.cell(pos) == Some(Cell::Wall) => '#',
            None => ' ',
        }
    }

    fn draw(&self, turn: usize) {
        println!("turn {turn}: {} monsters hunt, {} digs spent", self.monsters.len(), self.dug);
        for row in 0..ROWS {
            println!("{}", (0..COLS).map(|col| self.symbol(Pos::new(row, col))).collect::<String>());
        }
    }
}

fn main() -> Result<()> {
    println!("P is the player. A digit is a monster, and the digs that it has left.");
    let mut game = Game::new()?;
    for turn in 0..MOST_TURNS {
        if turn % 40 == 0 || game.monsters.is_empty() {
            game.draw(turn);
        }
        if game.monsters.is_empty() {
            break;
        }
        game.turn()?;
    }
    Ok(())
}

#[test]
fn monsters_dig_their_way_to_the_player_and_never_overspend() -> Result<()> {
    let mut game = Game::new()?;
    let digs: u32 = game.monsters.iter().map(|monster| monster.digs_left).sum();
    for _ in 0..MOST_TURNS {
        game.turn()?;
        assert!(game.monsters.iter().all(|monster| game.grid.cell(monster.at) == Some(Cell::Open)));
    }
    assert!((1..=digs).contains(&game.dug));
    assert!(game.monsters.len() < MONSTERS / 2, "{} monsters never arrived", game.monsters.len());
    Ok(())
}
