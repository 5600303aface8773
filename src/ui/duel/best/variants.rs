//! The duel's nine shield cases, and each with the sides exchanged where that can matter.
//!
//! They have a worker of their own, which starts once the duel on show has its verdict.
//! So the first worker is mostly idle when an edit comes, and need not be replaced.

use leptos::prelude::*;
use locanda::duel::bout::Bout;
use locanda::duel::fighter::MAX_SHIELDS;
use locanda::duel::rules::Duel;
use locanda::duel::side::BySide;
use locanda::jobs::duel::{Judge, Judgement};
use locanda::ui::later::trailing;
use locanda::ui::workers::{Module, Progress, Workers};

use super::Best;

#[derive(Clone, Copy)]
pub struct Variants(RwSignal<Vec<(Duel, Judgement)>>);

/// The same list whichever shields the bout has.
fn variants(bout: &Bout) -> Vec<Duel> {
    let counts = || 0..=MAX_SHIELDS;
    let shields = counts().flat_map(|a| counts().map(move |b| BySide::new(a, b)));
    let cases: Vec<_> = shields.map(|it| bout.with_shields(it).duel()).collect();
    let sided = cases.iter().filter(|it| it.battle().sides_can_matter());
    let swapped: Vec<_> = sided.map(Duel::swapped).collect();
    [cases, swapped].concat()
}

impl Variants {
    pub fn follow(best: Best) -> Self {
        let (session, found) = (best.session, RwSignal::new(Vec::new()));
        // Choosing another shield case leaves the work and its findings as they are.
        let duels = trailing(move || variants(&session.bout.read()));
        let due = Memo::new(move |running: Option<&Option<Vec<Duel>>>| {
            let duels = Some(duels.get());
            let ready = running == Some(&duels) || best.solution().is_some();
            duels.filter(|_| ready)
        });
        let workers = Workers::single(Module::Worker);
        Effect::new(move || {
            let Some(duels) = due.get() else {
                return workers.cancel();
            };
            found.write().clear();
            let jobs = duels.clone().into_iter().map(|duel| Judge { duel });
            workers.run(jobs, move |progress| match progress {
                Progress::Report(job, judgement) => {
                    found.try_update(|found| found.push((duels[job], judgement)));
                }
                Progress::Failed(detail) => best.failure.set(session.duel.get_untracked(), detail),
                Progress::Finished => {}
            });
        });
        Self(found)
    }

    pub fn get(self, duel: &Duel) -> Option<Judgement> {
        let found = self.0.read();
        found.iter().find(|it| it.0 == *duel).map(|it| it.1)
    }
}
