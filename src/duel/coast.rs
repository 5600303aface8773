//! A run of turns that holds only fast moves, played in one step.

use super::battle::Battle;
use super::moves::MAX_ENERGY;
use super::side::{BySide, Side};
use super::state::{State, TIME_LIMIT};

const SHIFT: u32 = 20;

/// 2^SHIFT / divisor, rounded up. Dividing by 0 multiplies by more turns than a battle has.
static RECIPROCALS: [u32; 256] = {
    let mut table = [(TIME_LIMIT as u32 + 1) << SHIFT; 256];
    let mut divisor = 1;
    while divisor < 256 {
        table[divisor] = (1_u32 << SHIFT).div_ceil(divisor as u32);
        divisor += 1;
    }
    table
};

/// The quotient, exact for any dividend below 4,096, without a division instruction.
#[inline(always)]
fn quotient(dividend: u32, divisor: u8) -> u32 {
    ((u64::from(dividend) * u64::from(RECIPROCALS[usize::from(divisor)])) >> SHIFT) as u32
}

impl Battle<'_> {
    /// Plays fast moves, for one turn at least, until the battle ends or a side is idle
    /// with its `wanted` energy. It equals that many calls of [`Battle::turn`].
    /// The next turn must not be a pause.
    #[inline(always)]
    pub fn coast(&self, state: &mut State, wanted: BySide<u8>) {
        debug_assert!(!state.pause && !state.is_over());
        let mut span = u32::from(TIME_LIMIT - state.clock)
            .min(self.turns_to_gather(state, Side::A, wanted.a))
            .min(self.turns_to_gather(state, Side::B, wanted.b));
        span = self.turns_to_fell(state, Side::A, span);
        span = self.turns_to_fell(state, Side::B, span);
        self.spend(state, Side::A, span);
        self.spend(state, Side::B, span);
        state.turn += span as u16;
        state.clock += span as u16;
    }

    /// Turns until that side has landed that many more fast moves.
    #[inline(always)]
    fn turns_to_land(&self, state: &State, side: Side, moves: u32) -> u32 {
        moves * u32::from(self.kits[side].turns) - u32::from(state.sides[side].progress)
    }

    #[inline(always)]
    fn moves_landed(&self, state: &State, side: Side, span: u32) -> u32 {
        quotient(
            u32::from(state.sides[side].progress) + span,
            self.kits[side].turns,
        )
    }

    #[inline(always)]
    fn turns_to_gather(&self, state: &State, side: Side, wanted: u8) -> u32 {
        if wanted > MAX_ENERGY {
            return u32::MAX;
        }
        let own = &state.sides[side];
        let gain = self.kits[side].gain[usize::from(own.changed)];
        let lacking = u32::from(wanted.saturating_sub(own.energy));
        let moves = quotient(lacking + u32::from(gain.saturating_sub(1)), gain);
        self.turns_to_land(state, side, moves.max(1))
    }

    /// The span, cut short where that side's fast moves fell its foe.
    #[inline(always)]
    fn turns_to_fell(&self, state: &State, side: Side, span: u32) -> u32 {
        let damage = u32::from(state.sides[side].fast_damage);
        let hp = u32::from(state.sides[side.other()].hp);
        if self.moves_landed(state, side, span) * damage < hp {
            return span;
        }
        self.turns_to_land(state, side, hp.div_ceil(damage))
    }

    #[inline(always)]
    fn spend(&self, state: &mut State, side: Side, span: u32) {
        let moves = self.moves_landed(state, side, span);
        let (kit, own) = (&self.kits[side], &mut state.sides[side]);
        let gained = moves * u32::from(kit.gain[usize::from(own.changed)]);
        own.energy = (u32::from(own.energy) + gained).min(MAX_ENERGY.into()) as u8;
        own.progress = (u32::from(own.progress) + span - moves * u32::from(kit.turns)) as u8;
        let damage = moves * u32::from(own.fast_damage);
        let foe = &mut state.sides[side.other()];
        foe.hp = u32::from(foe.hp).saturating_sub(damage) as u16;
    }
}
