//! The standard strategy: throw the main move when it is ready, and always shield.

use std::cmp::Ordering;

use super::battle::Battle;
use super::moves::Slot;
use super::side::{BySide, Side};
use super::state::{Action, Choice, State};

/// The standard strategy in one battle.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    /// The slot of each side's main move.
    pub main: BySide<Slot>,
}

impl Standard {
    pub fn new(battle: &Battle) -> Self {
        Self::at(battle, &battle.start())
    }

    #[inline(always)]
    fn at(battle: &Battle, start: &State) -> Self {
        Self {
            main: BySide::new(main(battle, start, Side::A), main(battle, start, Side::B)),
        }
    }

    #[inline(always)]
    pub fn choice(&self, battle: &Battle, state: &State, side: Side) -> Choice {
        let (main, secondary) = (self.main[side], self.main[side].other());
        let action = if !battle.is_armed(state, side) {
            Action::Fast
        } else if battle.can_throw(state, side, main) {
            Action::Throw(main)
        } else if is_urgent(battle, state, side, secondary) {
            Action::Throw(secondary)
        } else {
            Action::Fast
        };
        Choice {
            action,
            shield: true,
        }
    }

    #[inline(always)]
    pub fn choices(&self, battle: &Battle, state: &State) -> BySide<Choice> {
        BySide::new(
            self.choice(battle, state, Side::A),
            self.choice(battle, state, Side::B),
        )
    }

    /// The last state of the battle when both sides play this way from that one.
    #[inline(always)]
    pub fn finish(&self, battle: &Battle, mut state: State) -> State {
        while !state.is_over() {
            let choices = self.choices(battle, &state);
            battle.stride(&mut state, choices, &mut ());
        }
        state
    }
}

/// The better damage per energy; ties go to the cheaper move, then by id.
#[inline(always)]
fn main(battle: &Battle, start: &State, side: Side) -> Slot {
    let [first, second] = start.sides[side].charged_damage.map(u32::from);
    let [first_cost, second_cost] = battle.kits[side].cost.map(u32::from);
    let id = |slot: usize| {
        battle.fighters[side].charged[slot]
            .as_ref()
            .map(|it| &it.id)
    };
    let order = (second * first_cost)
        .cmp(&(first * second_cost))
        .then(first_cost.cmp(&second_cost))
        .then_with(|| id(0).cmp(&id(1)));
    if order == Ordering::Greater {
        Slot::Second
    } else {
        Slot::First
    }
}

/// Whether the secondary move would draw a shield or KO, or there may be no later chance.
#[inline(always)]
fn is_urgent(battle: &Battle, state: &State, side: Side, secondary: Slot) -> bool {
    let fells = |user: Side, slot: Slot| {
        let damage = if battle.is_disguised(state, user.other()) {
            1
        } else {
            state.sides[user].charged_damage[slot as usize]
        };
        damage >= state.sides[user.other()].hp
    };
    let (own, foe) = (&state.sides[side], &state.sides[side.other()]);
    let threatens = |slot: Slot| {
        foe.energy >= battle.kits[side.other()].cost[slot as usize] && fells(side.other(), slot)
    };
    foe.shields > 0
        || fells(side, secondary)
        || foe.fast_damage >= own.hp
        || own.shields == 0 && (threatens(Slot::First) || threatens(Slot::Second))
}

impl Battle<'_> {
    /// The last state of the battle when both sides play the standard strategy.
    pub fn play_standard(&self) -> State {
        let start = self.start();
        Standard::at(self, &start).finish(self, start)
    }
}
