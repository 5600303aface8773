//! The win chance of an open fight, where neither side sees the other's choice.

use rustc_hash::FxHashMap;

use super::goal::Goal;
use super::matrix_game::MatrixGame;
use super::table::Key;
use super::{Spent, Study};
use crate::duel::side::{BySide, Side};
use crate::duel::state::{Choice, State};

/// The open states whose value is kept: 26 MB of them. When full it starts afresh.
const CAPACITY: usize = 900_000;

/// Side `a`'s win chance by key, HP and clock.
pub type Chances = FxHashMap<(Key, BySide<u16>, u16), f64>;

/// One turn as a matrix game. Side `a` picks the row.
pub struct Crossroads {
    pub choices: BySide<Vec<Choice>>,
    pub game: MatrixGame,
}

impl Study<'_> {
    /// Side `a`'s win chance from any state.
    pub(super) fn chance(&mut self, state: &State) -> Result<f64, Spent> {
        let mut state = *state;
        if !state.is_over() && !self.is_decision(&state) {
            self.advance(&mut state, BySide::default(), &mut ());
        }
        let won = |side| if side == Side::A { 1.0 } else { 0.0 };
        if state.is_over() {
            return Ok(state.winner().map_or(0.5, won));
        }
        let key = (Key::of(&state), state.sides.map(|own| own.hp), state.clock);
        if let Some(&known) = self.chances.get(&key) {
            return Ok(known);
        }
        if let Some(side) = self.forced_winner(&state, Side::A)? {
            return Ok(won(side));
        }
        self.spend()?;
        let drawn = self.secures(&state, Goal::no_loss(Side::A))?
            && self.secures(&state, Goal::no_loss(Side::B))?;
        let value = if drawn {
            0.5
        } else {
            self.crossroads(&state)?.game.solve().value
        };
        if self.chances.len() == CAPACITY {
            self.chances.clear();
        }
        self.chances.insert(key, value);
        Ok(value)
    }

    pub(super) fn crossroads(&mut self, state: &State) -> Result<Crossroads, Spent> {
        let choices = BySide::from_fn(|side| self.choices(state, side));
        let mut game = MatrixGame {
            rows: choices.a.len(),
            columns: choices.b.len(),
            ..MatrixGame::default()
        };
        for (row, &a) in choices.a.iter().enumerate() {
            for (column, &b) in choices.b.iter().enumerate() {
                game.payoff[row][column] = self.chance(&self.after(state, BySide::new(a, b)))?;
            }
        }
        Ok(Crossroads { choices, game })
    }
}
