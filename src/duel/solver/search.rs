//! The proof search: can the hero win a race although its rival sees each of its choices?

use super::goal::{Goal, Race};
use super::table::{Key, Proof};
use super::{Spent, Study};
use crate::duel::event::{Event, Recorder};
use crate::duel::side::{BySide, Side};
use crate::duel::state::{Action, Choice, State, TIME_LIMIT};

/// A side's actions, the most promising first.
#[derive(Clone, Copy)]
struct Actions {
    list: [Action; 3],
    count: usize,
}

/// Adds up the damage that each side takes, past its last HP too.
#[derive(Default)]
struct Tally(BySide<u32>);

impl Recorder for Tally {
    #[inline(always)]
    fn record(&mut self, event: Event) {
        if let Event::Fast { side, damage, .. } | Event::Throw { side, damage, .. } = event {
            self.0[side.other()] += u32::from(damage);
        }
    }
}

impl Study<'_> {
    pub(super) fn secures(&mut self, state: &State, goal: Goal) -> Result<bool, Spent> {
        Ok(self.prove(state, &Race::new(&self.battle, goal))?.winner == goal.hero)
    }

    /// Runs the race from any state of the battle.
    pub(super) fn prove(&mut self, state: &State, race: &Race) -> Result<Proof, Spent> {
        let state = race.enter(*state);
        if state.is_over() {
            Ok(finish(&state, race, BySide::default()))
        } else if self.is_decision(&state) {
            self.decide(&state, race)
        } else {
            self.follow(&state, BySide::default(), race)
        }
    }

    #[inline(never)]
    fn follow(
        &mut self,
        state: &State,
        choices: BySide<Choice>,
        race: &Race,
    ) -> Result<Proof, Spent> {
        let (mut next, mut tally) = (*state, Tally::default());
        self.advance(&mut next, choices, &mut tally);
        if !next.is_over() {
            return self.decide(&next, race);
        }
        let excess = |side| tally.0[side].saturating_sub(state.sides[side].hp.into()) as u16;
        Ok(finish(&next, race, BySide::from_fn(excess)))
    }

    #[inline(always)]
    fn decide(&mut self, state: &State, race: &Race) -> Result<Proof, Spent> {
        let key = Key::of(state);
        if let Some(proof) = self.table.find(key, state, race) {
            return Ok(proof);
        }
        self.spend()?;
        let proof = self.try_choices(state, race)?;
        self.table.insert(key, state, race, proof);
        Ok(proof)
    }

    /// Looks for a choice of the hero's that no reply refutes.
    #[inline(always)]
    fn try_choices(&mut self, state: &State, race: &Race) -> Result<Proof, Spent> {
        let (hero, rival) = (race.goal.hero, race.goal.hero.other());
        let (actions, replies) = (self.ranked(state, hero), self.ranked(state, rival));
        let mut refuted = Proof::vacuous(rival);
        let (mut rival_action, mut rival_shield) = (None, None);
        for &action in &actions.list[..actions.count] {
            for shield in [true, false] {
                let (proof, reply) =
                    self.try_replies(state, Choice { action, shield }, replies, race)?;
                let Some(reply) = reply else { return Ok(proof) };
                refuted = refuted.and(proof);
                // The rival need not look if one reply refutes everything.
                refuted.blind &= *rival_action.get_or_insert(reply.action) == reply.action;
                if action != Action::Fast {
                    refuted.blind &= *rival_shield.get_or_insert(reply.shield) == reply.shield;
                }
                if reply.action == Action::Fast || state.sides[hero].shields == 0 {
                    break;
                }
            }
        }
        Ok(refuted)
    }

    /// The proof for one choice of the hero's, with the reply that refutes it if there is one.
    #[inline(always)]
    fn try_replies(
        &mut self,
        state: &State,
        choice: Choice,
        replies: Actions,
        race: &Race,
    ) -> Result<(Proof, Option<Choice>), Spent> {
        let (hero, rival) = (race.goal.hero, race.goal.hero.other());
        let mut held = Proof::vacuous(hero);
        for &action in &replies.list[..replies.count] {
            for shield in [true, false] {
                let reply = Choice { action, shield };
                let proof = self.follow(state, BySide::facing(hero, choice, reply), race)?;
                if proof.winner == rival {
                    return Ok((proof, Some(reply)));
                }
                held = held.and(proof);
                if choice.action == Action::Fast || state.sides[rival].shields == 0 {
                    break;
                }
            }
        }
        Ok((held, None))
    }

    #[inline(always)]
    fn ranked(&self, state: &State, side: Side) -> Actions {
        let mut actions = Actions {
            list: [Action::Fast; 3],
            count: 1,
        };
        if !self.battle.is_armed(state, side) {
            return actions;
        }
        let main = self.standard.main[side];
        let usual = self.standard.choice(&self.battle, state, side).action;
        actions.list[0] = usual;
        actions.count += usize::from(usual != Action::Fast);
        for slot in [main, main.other()] {
            if self.battle.can_throw(state, side, slot) && usual != Action::Throw(slot) {
                actions.list[actions.count] = Action::Throw(slot);
                actions.count += 1;
            }
        }
        actions
    }
}

/// The proof for a race that is over. `excess` is the damage each side took beyond its HP.
#[inline(always)]
fn finish(state: &State, race: &Race, excess: BySide<u16>) -> Proof {
    let timed = state.both_stand();
    let alone = state.winner();
    let winner = if timed {
        race.on_time(state)
    } else {
        alone.unwrap_or(race.tie)
    };
    Proof {
        winner,
        spare: if timed {
            0
        } else {
            state.sides[winner].hp.saturating_sub(1)
        },
        overkill: excess[winner.other()],
        leeway: TIME_LIMIT.saturating_sub(state.clock),
        timed,
        blind: true,
        outright: timed || alone.is_some(),
    }
}
