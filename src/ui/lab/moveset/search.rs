//! Running the search on the worker pool, anew after every edit.

use std::sync::Arc;

use leptos::prelude::*;
use locanda::duel::build::Build;
use locanda::duel::entrant::{Choice, Entrant};
use locanda::duel::field::entry::Entries;
use locanda::duel::fighter::{Fighter, Start};
use locanda::duel::group::{Fielded, Lineup};
use locanda::duel::rules::Rules;
use locanda::duel::side::Side;
use locanda::duel::study::movesets::{self, MovesetStudy, Tried};
use locanda::jobs::field::{Batch, Report};
use locanda::ui::text::errors;
use locanda::ui::widgets::announce;
use locanda::ui::workers::{Progress, Workers};

use super::text;
use crate::frame::Lab;
use crate::groups;

/// The fighter whose moves are open, and who it meets.
pub struct Plan {
    pub build: Build,
    pub entrant: Entrant,
    pub foes: Vec<Fighter>,
    /// The opponent, if there is only one.
    pub rival: Option<Build>,
    /// How many of the group's members cannot fight.
    pub benched: usize,
    pub rules: Rules,
}

#[derive(Clone)]
pub struct Found {
    pub plan: Arc<Plan>,
    /// The best first.
    pub sets: Arc<[Tried]>,
}

#[derive(Clone)]
pub enum Status {
    /// A fighter cannot be built, which its own card explains.
    Idle,
    Waiting,
    Nobody,
    Running {
        sets: usize,
        duels: u64,
    },
    Cancelled,
    Failed(String),
    Done(Found),
}

#[derive(Clone, Copy)]
pub struct Search {
    pub status: RwSignal<Status>,
    pub fraction: RwSignal<f64>,
    restarts: Trigger,
    workers: Workers,
}

impl Search {
    pub fn start(lab: Lab, against_group: Signal<bool>) -> Self {
        let search = Self {
            status: RwSignal::new(Status::Waiting),
            fraction: RwSignal::new(0.0),
            restarts: Trigger::new(),
            workers: Workers::pool(),
        };
        let group = groups::picked(move || lab.pick());
        let build = Memo::new(move |_| Build {
            fast: None,
            charged: [Choice::Automatic; 2],
            ..lab.build(Side::A)
        });
        Effect::new(move || {
            search.restarts.track();
            search.workers.cancel();
            let (data, league, rules) = (lab.data(), lab.league(), lab.rules());
            let (build, shields) = (build.get(), lab.shields().b);
            let Ok(entrant) = build.resolve(&data, league) else {
                return search.status.set(Status::Idle);
            };
            let meet = move |lineup| search.run(plan(&build, &entrant, lineup, shields, rules));
            if !against_group.get() {
                return rival(lab).map_or_else(|| search.status.set(Status::Idle), meet);
            }
            search.status.set(Status::Waiting);
            if let Some(group) = group.get() {
                let (data, spread) = (Clone::clone(&*data), lab.spread());
                search.field(
                    Entries {
                        data,
                        league,
                        spread,
                        group,
                    },
                    meet,
                );
            }
        });
        search
    }

    pub fn cancel(self) {
        self.workers.cancel();
        self.status.set(Status::Cancelled);
    }

    pub fn restart(self) {
        self.restarts.notify();
    }

    fn field(self, entries: Entries, then: impl Fn(Lineup) + 'static) {
        let mut fielded = Lineup::default();
        self.workers
            .run([Batch(entries)], move |progress| match progress {
                Progress::Report(_, Report::Done(lineup)) => fielded = lineup,
                Progress::Report(..) => {}
                Progress::Finished => then(std::mem::take(&mut fielded)),
                Progress::Failed(detail) => {
                    self.status.set(Status::Failed(errors::worker(&detail)))
                }
            });
    }

    fn run(self, plan: Plan) {
        if plan.foes.is_empty() {
            return self.status.set(Status::Nobody);
        }
        let sets = movesets::set_count(&plan.entrant);
        let duels = sets as u64 * plan.foes.len() as u64;
        self.fraction.set(0.0);
        self.status.set(Status::Running { sets, duels });
        let tasks = MovesetStudy::all(plan.entrant.clone(), plan.foes.clone(), plan.rules);
        let (plan, mut tried) = (Arc::new(plan), Vec::new());
        self.workers
            .run(tasks.map(Batch), move |progress| match progress {
                Progress::Report(_, Report::Advanced(more)) => {
                    *self.fraction.write() += f64::from(more) / sets as f64;
                }
                Progress::Report(_, Report::Done(some)) => tried.extend(some),
                Progress::Finished => {
                    let sets = movesets::merge(&plan.entrant, std::mem::take(&mut tried)).into();
                    let plan = plan.clone();
                    self.status.set(Status::Done(Found { plan, sets }));
                    announce(text::finished());
                }
                Progress::Failed(detail) => {
                    self.status.set(Status::Failed(errors::worker(&detail)))
                }
            });
    }
}

/// The chosen opponent, as a lineup of one.
fn rival(lab: Lab) -> Option<Lineup> {
    let build = lab.build(Side::B);
    let fielded = Fielded {
        entrant: build.resolve(&lab.data(), lab.league()).ok()?,
        build,
        lost: Vec::new(),
    };
    Some(Lineup {
        fielded: vec![fielded],
        benched: Vec::new(),
    })
}

fn plan(build: &Build, entrant: &Entrant, lineup: Lineup, shields: u8, rules: Rules) -> Plan {
    let foe = |foe: &Fielded| {
        let fighter = foe.entrant.against(entrant);
        let start = Start {
            shields,
            ..fighter.start
        };
        fighter.with_start(start).ok()
    };
    let mut rival = match lineup.fielded.as_slice() {
        [only] => Some(only.build.clone()),
        _ => None,
    };
    if let Some(rival) = &mut rival {
        rival.start.shields = shields;
    }
    Plan {
        build: build.clone(),
        entrant: entrant.clone(),
        foes: lineup.fielded.iter().filter_map(foe).collect(),
        rival,
        benched: lineup.benched.len(),
        rules,
    }
}
