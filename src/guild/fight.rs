//! The rules of a battle at one moment, shared by real play and by simulation.

use std::sync::Arc;

use super::blow::Blow;
use super::limits::{self, require};
use super::{Boss, Event, Fighter, MemberId, Move, Potion, Refusal, Restores, Spell, SpellKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ongoing,
    Won,
    Lost,
}

/// A fighter in the thick of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combatant {
    pub fighter: Arc<Fighter>,
    pub health: u32,
    pub mana: u32,
    /// Damage dealt so far.
    pub dealt: u32,
    /// Health restored by spells so far.
    pub healed: u32,
}

impl Combatant {
    fn fresh(fighter: &Fighter) -> Self {
        Self {
            health: fighter.stats.health,
            mana: fighter.stats.mana,
            dealt: 0,
            healed: 0,
            fighter: Arc::new(fighter.clone()),
        }
    }

    pub fn id(&self) -> MemberId {
        self.fighter.member
    }

    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    pub fn missing(&self, what: Restores) -> u32 {
        match what {
            Restores::Health => self.fighter.stats.health - self.health,
            Restores::Mana => self.fighter.stats.mana - self.mana,
        }
    }

    /// Restores up to `amount`, and says how much that was.
    fn restore(&mut self, what: Restores, amount: u32) -> Result<u32, Refusal> {
        require(self.is_standing(), Refusal::Fallen)?;
        let amount = amount.min(self.missing(what));
        require(amount > 0, Refusal::NothingToRestore)?;
        match what {
            Restores::Health => self.health += amount,
            Restores::Mana => self.mana += amount,
        }
        Ok(amount)
    }
}

/// Gives the roll of a blow, by its number, and hears what happens.
pub(super) trait Table {
    fn roll(&mut self, blow: u32) -> u32;
    fn tell(&mut self, event: Event);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    boss: Arc<Boss>,
    boss_health: u32,
    party: Vec<Combatant>,
    away: Vec<Combatant>,
    turn: usize,
    potions: Arc<[Potion]>,
    drunk: [u32; limits::POTION_KINDS],
    blows: u32,
}

impl Fight {
    pub(super) fn new(boss: &Boss, party: &[Fighter], potions: &[Potion]) -> Self {
        Self {
            boss: Arc::new(boss.clone()),
            boss_health: boss.health,
            party: party.iter().map(Combatant::fresh).collect(),
            away: Vec::new(),
            turn: 0,
            potions: potions.into(),
            drunk: [0; limits::POTION_KINDS],
            blows: 0,
        }
    }

    pub fn boss(&self) -> &Boss {
        &self.boss
    }

    pub fn boss_health(&self) -> u32 {
        self.boss_health
    }

    /// The participants, in turn order.
    pub fn party(&self) -> &[Combatant] {
        &self.party
    }

    /// The participants, then those who have left.
    pub fn everyone(&self) -> impl Iterator<Item = &Combatant> {
        self.party.iter().chain(&self.away)
    }

    pub fn has(&self, member: MemberId) -> bool {
        self.place_of(member).is_ok()
    }

    /// Each kind of potion with how many are left.
    pub fn potions(&self) -> impl Iterator<Item = (&Potion, u32)> {
        let kinds = self.potions.iter().zip(self.drunk);
        kinds.map(|(potion, drunk)| (potion, potion.count - drunk))
    }

    pub fn status(&self) -> Status {
        if self.boss_health == 0 {
            Status::Won
        } else if self.party.iter().any(Combatant::is_standing) {
            Status::Ongoing
        } else {
            Status::Lost
        }
    }

    /// Whose turn it is; nobody's once the battle has ended.
    pub fn current(&self) -> Option<&Combatant> {
        (self.status() == Status::Ongoing).then(|| &self.party[self.turn])
    }

    pub fn blow_of(&self, power: u32) -> Blow {
        Blow::new(power, self.boss.defence)
    }

    pub fn counter_on(&self, fighter: &Fighter) -> Blow {
        Blow::counter(self.boss.strength, fighter.stats.defence)
    }

    /// Plays the current member's turn.
    pub(super) fn play(&mut self, play: Move, table: &mut impl Table) -> Result<(), Refusal> {
        let actor = self.current().ok_or(Refusal::BattleOver)?;
        let (by, strength) = (actor.id(), actor.fighter.stats.strength);
        match play {
            Move::Attack => {
                self.strike(strength, table, |damage| Event::AttackPerformed {
                    by,
                    damage,
                });
            }
            Move::Cast { spell } => self.cast(spell, None, table)?,
            Move::Heal { spell, target } => self.cast(spell, Some(target), table)?,
            Move::Drink { potion } => {
                let amount = self.drink(potion.into())?;
                table.tell(Event::PotionDrunk { by, potion, amount });
            }
        }
        self.pass_turn_from(self.turn + 1);
        Ok(())
    }

    fn cast(
        &mut self,
        spell: u8,
        target: Option<MemberId>,
        table: &mut impl Table,
    ) -> Result<(), Refusal> {
        let caster = &self.party[self.turn];
        let suits = |known: &&Spell| (known.kind == SpellKind::Healing) == target.is_some();
        let known = caster.fighter.spells.get(usize::from(spell)).filter(suits);
        let known = known.ok_or(Refusal::UnknownSpell)?;
        let mana = caster.mana.checked_sub(known.mana).ok_or(Refusal::NoMana)?;
        let (by, power) = (caster.id(), caster.fighter.power_of(known));
        let event = |amount| Event::SpellCasted {
            by,
            spell,
            target,
            amount,
        };
        if let Some(target) = target {
            let place = self.place_of(target)?;
            let amount = self.party[place].restore(Restores::Health, power)?;
            self.party[self.turn].healed += amount;
            table.tell(event(amount));
        } else {
            self.strike(power, table, event);
        }
        self.party[self.turn].mana = mana;
        Ok(())
    }

    fn drink(&mut self, kind: usize) -> Result<u32, Refusal> {
        let potion = self.potions.get(kind);
        let potion = potion.filter(|potion| potion.count > self.drunk[kind]);
        let potion = potion.ok_or(Refusal::NoPotion)?;
        let amount = self.party[self.turn].restore(potion.restores, potion.amount)?;
        self.drunk[kind] += 1;
        Ok(amount)
    }

    /// Hits the boss, which strikes back if it lives.
    fn strike(&mut self, power: u32, table: &mut impl Table, event: impl Fn(u32) -> Event) {
        let damage = self.land(self.blow_of(power), table);
        self.boss_health = self.boss_health.saturating_sub(damage);
        self.party[self.turn].dealt += damage;
        table.tell(event(damage));
        if self.boss_health == 0 {
            return;
        }
        let damage = self.land(self.counter_on(&self.party[self.turn].fighter), table);
        let striker = &mut self.party[self.turn];
        striker.health = striker.health.saturating_sub(damage);
        let target = striker.id();
        table.tell(Event::Counterattacked { target, damage });
        if !striker.is_standing() {
            table.tell(Event::Fell(target));
        }
    }

    fn land(&mut self, blow: Blow, table: &mut impl Table) -> u32 {
        self.blows += 1;
        blow.damage(table.roll(self.blows - 1))
    }

    pub(super) fn join(&mut self, fighter: &Fighter) -> Result<(), Refusal> {
        require(!self.has(fighter.member), Refusal::AlreadyFighting)?;
        fighter.check()?;
        let back = self.away.iter().position(|one| one.id() == fighter.member);
        let joiner = match back {
            Some(place) => self.away.remove(place),
            // Those who left count too, or comings and goings could grow a battle without end.
            None if self.everyone().count() >= 2 * limits::MEMBERS => Err(Refusal::GuildFull)?,
            None => Combatant::fresh(fighter),
        };
        self.party.push(joiner);
        Ok(())
    }

    pub(super) fn leave(&mut self, member: MemberId) -> Result<(), Refusal> {
        let place = self.place_of(member)?;
        require(self.party.len() > 1, Refusal::NobodyLeft)?;
        self.away.push(self.party.remove(place));
        self.pass_turn_from(self.turn - usize::from(place < self.turn));
        Ok(())
    }

    pub(super) fn surrender(&mut self) {
        self.party.iter_mut().for_each(|one| one.health = 0);
    }

    fn place_of(&self, member: MemberId) -> Result<usize, Refusal> {
        let place = self.party.iter().position(|one| one.id() == member);
        place.ok_or(Refusal::NotFighting)
    }

    /// Gives the turn to the first standing member at or after that place.
    fn pass_turn_from(&mut self, first: usize) {
        let size = self.party.len();
        let mut places = (first..first + size).map(|place| place % size);
        let next = places.find(|&place| self.party[place].is_standing());
        self.turn = next.unwrap_or(0);
    }
}
