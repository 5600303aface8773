//! The choices open to a side, and the way from one decision to the next.

use super::Study;
use crate::duel::event::Recorder;
use crate::duel::side::{BySide, Side};
use crate::duel::state::{Action, Choice, State};

impl Study<'_> {
    /// Every choice that can differ in effect, the standard one first.
    /// The order does not depend on which move is in which slot.
    pub(super) fn choices(&self, state: &State, side: Side) -> Vec<Choice> {
        let main = self.standard.main[side];
        let usual = self.standard.choice(&self.battle, state, side).action;
        let legal = |action: &Action| self.battle.actions(state, side).any(|it| it == *action);
        let others = [
            Action::Fast,
            Action::Throw(main),
            Action::Throw(main.other()),
        ];
        let others = others
            .into_iter()
            .filter(|action| *action != usual && legal(action));
        let shields: &[bool] = if self.may_shield(state, side) {
            &[true, false]
        } else {
            &[true]
        };
        std::iter::once(usual)
            .chain(others)
            .flat_map(|action| shields.iter().map(move |&shield| Choice { action, shield }))
            .collect()
    }

    #[inline(always)]
    pub(super) fn may_shield(&self, state: &State, side: Side) -> bool {
        state.sides[side].shields > 0 && self.battle.is_armed(state, side.other())
    }

    #[inline(always)]
    pub(super) fn is_decision(&self, state: &State) -> bool {
        self.battle.is_armed(state, Side::A) || self.battle.is_armed(state, Side::B)
    }

    /// The state one turn later.
    pub(super) fn after(&self, state: &State, choices: BySide<Choice>) -> State {
        let mut next = *state;
        self.battle.turn(&mut next, choices, &mut ());
        next
    }

    /// Plays the choices, and on until someone has another decision to make or the battle ends.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut State,
        mut choices: BySide<Choice>,
        log: &mut impl Recorder,
    ) {
        loop {
            self.battle.stride(state, choices, log);
            if state.is_over() || self.is_decision(state) {
                return;
            }
            choices = BySide::default();
        }
    }
}
