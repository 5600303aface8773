//! A battle: its setup, its commands, and what follows from them.

use serde::{Deserialize, Serialize};

use super::blow::Rolls;
use super::fight::Table;
use super::limits::{self, distinct, require};
use super::{Action, Boss, Command, Event, Fight, Fighter, Potion, Refusal, Status};

/// Names a battle and seeds its dice and its spoils.
pub type BattleId = [u8; 8];

/// All that a battle starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub id: BattleId,
    pub boss: Boss,
    /// In turn order.
    pub party: Vec<Fighter>,
    pub potions: Vec<Potion>,
}

impl Setup {
    fn check(&self) -> Result<(), Refusal> {
        require(!self.party.is_empty(), Refusal::NobodyLeft)?;
        require(self.party.len() <= limits::MEMBERS, Refusal::GuildFull)?;
        let once_each = distinct(&self.party, |fighter| fighter.member);
        require(once_each, Refusal::AlreadyFighting)?;
        let potions = &self.potions;
        let few = potions.len() <= limits::POTION_KINDS;
        require(
            few && distinct(potions, |potion| potion.id.clone()),
            Refusal::OutOfRange,
        )?;
        potions.iter().try_for_each(Potion::check)?;
        self.party.iter().try_for_each(Fighter::check)?;
        self.boss.check()
    }
}

/// A command that was accepted, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub command: Command,
    pub events: Vec<Event>,
    /// A later undo took it back.
    pub undone: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    number: u32,
    setup: Setup,
    steps: Vec<Step>,
    fight: Fight,
    /// For each step that can be undone, its position and the fight before it.
    undoable: Vec<(usize, Fight)>,
    rolls: Rolls,
}

struct Recording<'a> {
    rolls: &'a mut Rolls,
    events: &'a mut Vec<Event>,
}

impl Table for Recording<'_> {
    fn roll(&mut self, blow: u32) -> u32 {
        self.rolls.of_blow(blow)
    }

    fn tell(&mut self, event: Event) {
        self.events.push(event);
    }
}

impl Battle {
    /// Starts the guild's battle of that number, counted from 1.
    pub fn start(number: u32, setup: Setup) -> Result<Self, Refusal> {
        setup.check()?;
        Ok(Self::from_checked(number, setup))
    }

    fn from_checked(number: u32, setup: Setup) -> Self {
        Self {
            number,
            steps: Vec::new(),
            fight: Fight::new(&setup.boss, &setup.party, &setup.potions),
            undoable: Vec::new(),
            rolls: Rolls::new(setup.id),
            setup,
        }
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn status(&self) -> Status {
        self.fight.status()
    }

    /// Everything that has happened, oldest first, without what was undone.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let standing = self.steps.iter().filter(|step| !step.undone);
        let events = standing.flat_map(|step| step.events.iter().copied());
        [Event::BattleStarted].into_iter().chain(events)
    }

    /// The fight that an undo would bring back.
    pub fn before_undo(&self) -> Option<&Fight> {
        self.undoable.last().map(|(_, fight)| fight)
    }

    /// The battle as it was after its first `steps` steps.
    pub fn after(&self, steps: usize) -> Self {
        let mut battle = Self::from_checked(self.number, self.setup.clone());
        for step in self.steps.iter().take(steps) {
            let replayed = battle.apply(step.command.clone());
            replayed.expect("an accepted command replays");
        }
        battle
    }

    /// Applies the rules of battle. Who is a member, and who leads, is the guild's to check.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        require(self.status() == Status::Ongoing, Refusal::BattleOver)?;
        let room = self.steps.len() < limits::COMMANDS || command.action == Action::Surrender;
        require(room, Refusal::BattleTooLong)?;
        let before = self.fight.clone();
        let mut events = self.perform(&command)?;
        if command.action != Action::Undo {
            self.undoable.push((self.steps.len(), before));
        }
        if self.status() != Status::Ongoing {
            let won = self.status() == Status::Won;
            events.push(if won {
                Event::BattleWon
            } else {
                Event::BattleLost
            });
            self.undoable = Vec::new();
        }
        self.steps.push(Step {
            command,
            events,
            undone: false,
        });
        Ok(())
    }

    fn perform(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        match &command.action {
            Action::Play(play) => {
                let current = self.fight.current().map(|one| one.id());
                require(current == Some(command.by), Refusal::NotYourTurn)?;
                let mut table = Recording {
                    rolls: &mut self.rolls,
                    events: &mut events,
                };
                self.fight.play(*play, &mut table)?;
            }
            Action::Join(fighter) => {
                self.fight.join(fighter)?;
                events.push(Event::Joined(fighter.member));
            }
            Action::Leave(member) => {
                self.fight.leave(*member)?;
                events.push(Event::Left(*member));
            }
            Action::Surrender => {
                self.fight.surrender();
                events.push(Event::Surrendered);
            }
            Action::Undo => {
                let (step, fight) = self.undoable.pop().ok_or(Refusal::NothingToUndo)?;
                self.steps[step].undone = true;
                self.fight = fight;
                events.push(Event::Undone);
            }
        }
        Ok(events)
    }
}
