//! The duel on show. Every change goes to the address bar and, unless it came from a link, to storage.

use std::sync::Arc;

use leptos::prelude::*;
use locanda::duel::bout::{Bout, BoutError, Corner, Line, Mode};
use locanda::duel::build::Build;
use locanda::duel::data::GameData;
use locanda::duel::league::League;
use locanda::duel::rules::Duel;
use locanda::duel::script::Script;
use locanda::duel::side::{BySide, Side};
use locanda::duel::timeline::Timeline;
use locanda::format::link;
use locanda::ui::later;
use locanda::ui::pokemon::Data;
use locanda::ui::route::{self, Section};
use locanda::ui::store::local;

use crate::cast::Cast;

const KEY: &str = "duel.bout";

pub fn saved() -> Option<Bout> {
    local::read(KEY)
}

fn same_duel(one: &Bout, other: &Bout) -> bool {
    one.corners == other.corners && one.rules == other.rules
}

#[derive(Clone, Copy)]
pub struct Session {
    pub data: StoredValue<Data>,
    current: RwSignal<Bout>,
    pub cast: Memo<Cast>,
    pub bout: Memo<Bout>,
    pub corners: BySide<Memo<Corner>>,
    pub league: Memo<League>,
    pub duel: Memo<Duel>,
    pub line: Memo<Line>,
    /// While the solver has yet to finish the line, the standard strategy stands in for it.
    pub timeline: Memo<Arc<Timeline>>,
    pub provisional: Memo<bool>,
    pub payload: Memo<String>,
    /// Whether the duel came from a link while another is saved, which edits then leave alone.
    pub visiting: RwSignal<bool>,
    /// Why the last edit was refused.
    pub error: RwSignal<Option<BoutError>>,
}

impl Session {
    pub fn open(data: Data, bout: Bout, from_link: bool) -> Self {
        let same = |own: &Bout| same_duel(own, &bout);
        // A reload comes as a link too, which may hold the saved duel under newer data.
        let is_other = |own: Bout| !same(&own) && !own.adopting(&data).is_ok_and(|it| same(&it));
        let visiting = RwSignal::new(from_link && untrack(saved).is_some_and(is_other));
        let current = RwSignal::new(bout);
        let shown = Memo::new(move |_| current.get());
        let session = Self::showing(
            shown,
            StoredValue::new(data),
            current,
            visiting,
            RwSignal::new(None),
        );
        session.follow_other_tabs();
        session
    }

    /// The same session for the parts below the verdict, to which a change of fighters or rules
    /// comes a frame later. A change of line, made on the timeline itself, comes at once.
    pub fn trailing(self) -> Self {
        let last = later::trailing(move || self.bout.get());
        // Through a signal, or every edit would have each reader check whether it had changed.
        let copy = RwSignal::new(self.bout.get_untracked());
        Effect::new(move || {
            let (now, last) = (self.bout.get(), last.get());
            if same_duel(&now, &last) && now != *copy.read_untracked() {
                copy.set(now);
            }
        });
        let shown = Memo::new(move |_| copy.get());
        Self::showing(shown, self.data, self.current, self.visiting, self.error)
    }

    fn showing(
        bout: Memo<Bout>,
        data: StoredValue<Data>,
        current: RwSignal<Bout>,
        visiting: RwSignal<bool>,
        error: RwSignal<Option<BoutError>>,
    ) -> Self {
        let duel = Memo::new(move |_| bout.read().duel());
        let line = Memo::new(move |_| bout.read().line.clone());
        let decided = Memo::new(move |_| Arc::new(bout.read().timeline()));
        let provisional = Memo::new(move |_| {
            !matches!(line.read().mode, Mode::Against(_)) && !decided.read().end().is_over()
        });
        Self {
            data,
            current,
            cast: Memo::new(move |_| Cast::of(&bout.read())),
            bout,
            corners: BySide::from_fn(|side| Memo::new(move |_| bout.read().corners[side].clone())),
            league: Memo::new(move |_| bout.read().league),
            duel,
            line,
            timeline: Memo::new(move |_| {
                let played = || Timeline::standard(&duel.read().battle(), &line.read().script).ok();
                let stand_in = provisional.get().then(played).flatten();
                stand_in.map_or_else(|| decided.get(), Arc::new)
            }),
            provisional,
            payload: Memo::new(move |_| link::encode(&*bout.read())),
            visiting,
            error,
        }
    }

    pub fn follow_in_address_bar(self) {
        Effect::new(move || route::replace(&Section::Duel.href(&self.payload.read())));
    }

    fn follow_other_tabs(self) {
        let stored = Memo::new(|_| saved());
        let follow = move |stored: &Option<Bout>, _: Option<&_>, _| match stored {
            Some(bout)
                if !self.visiting.get_untracked() && *bout != *self.current.read_untracked() =>
            {
                self.current.set(bout.clone())
            }
            _ => {}
        };
        Effect::watch(move || stored.get(), follow, false);
    }

    pub fn mode(self) -> Mode {
        self.line.read().mode
    }

    /// Makes a change that the player asked for.
    pub fn change(self, change: impl FnOnce(&Bout) -> Bout) {
        let bout = self.current.with_untracked(change);
        if !self.visiting.get_untracked() {
            local::update(KEY, |_| bout.clone());
        }
        self.error.set(None);
        self.current.set(bout);
    }

    pub fn set_line(self, line: Line) {
        self.change(|bout| bout.with_line(line));
    }

    /// Takes the solver's decisions, which are not saved: it would make them again.
    pub fn complete(self, script: Script) {
        self.current.update(|bout| bout.line.script = script);
    }

    /// Makes a change that needs game data.
    pub fn rebuild(self, change: &dyn Fn(&Bout, &GameData) -> Result<Bout, BoutError>) {
        let data = self.data.get_value();
        match self.current.with_untracked(|bout| change(bout, &data)) {
            Ok(bout) => self.change(|_| bout),
            Err(error) => self.error.set(Some(error)),
        }
    }

    pub fn edit(self, side: Side, edit: &dyn Fn(&mut Build)) {
        self.rebuild(&|bout, data| {
            let mut builds = bout.builds();
            edit(&mut builds[side]);
            bout.with_builds(data, bout.league, &builds)
        });
    }

    pub fn set_league(self, league: League) {
        self.rebuild(&|bout, data| bout.with_builds(data, league, &bout.builds()));
    }

    /// Saves the visiting duel in place of the player's own.
    pub fn keep(self) {
        self.visiting.set(false);
        self.change(Bout::clone);
    }
}
