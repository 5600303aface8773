//! Some fighters against a group: the batch behind the matrix, the team and one against many.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use locanda::duel::bout::Play;
use locanda::duel::build::Build;
use locanda::duel::field::batch::{Pool, Stage};
use locanda::duel::field::cell::Cell;
use locanda::duel::field::matrix::Matrix;
use locanda::duel::field::table::Table;
use locanda::duel::group::{Fielded, Group, Lineup};
use locanda::duel::side::BySide;
use locanda::ui::pokemon::names;
use locanda::ui::widgets::{Notice, Tone};

use super::crew::Crew;
use super::links::Arena;
use super::run::{Done, Work};
use super::text;
use crate::frame::{Lab, moves_label};

#[derive(Clone, PartialEq)]
pub struct Meeting {
    pub arena: Arena,
    shields: BySide<u8>,
    /// The first rows.
    own: Vec<Fielded>,
    /// The other rows.
    rows: Group,
    columns: Group,
}

pub struct Results {
    pub rows: Lineup,
    pub columns: Lineup,
    pub table: Table<Cell>,
}

pub type Met = Done<Meeting>;

impl Meeting {
    /// Reactive. `None` if one of `own` cannot fight, which its own card explains.
    pub fn new(lab: Lab, play: Play, own: &[Build], rows: Group, columns: Group) -> Option<Self> {
        let arena = Arena::of(lab, play);
        Some(Self {
            own: own
                .iter()
                .map(|it| arena.field(it))
                .collect::<Option<_>>()?,
            shields: lab.shields(),
            arena,
            rows,
            columns,
        })
    }
}

impl Work for Meeting {
    type Output = Results;

    fn start(self, crew: Crew) -> LocalBoxFuture<'static, Result<Results, String>> {
        Box::pin(async move {
            let enter = async |group: Group| match group.members.is_empty() {
                true => Ok(Lineup::default()),
                false => {
                    crew.run_one(Stage::Entries, self.arena.entries(group))
                        .await
                }
            };
            let columns = enter(self.columns.clone()).await?;
            let mut rows = match self.rows == self.columns {
                true => columns.clone(),
                false => enter(self.rows).await?,
            };
            rows.fielded.splice(..0, self.own);
            let entrants = |lineup: &Lineup| {
                Vec::from_iter(lineup.fielded.iter().map(|it| it.entrant.clone()))
            };
            let matrix = Matrix {
                rows: entrants(&rows),
                columns: entrants(&columns),
                shields: self.shields,
                rules: self.arena.rules,
                play: self.arena.play,
            };
            let table = matrix.table_on(&crew).await?;
            Ok(Results {
                rows,
                columns,
                table,
            })
        })
    }
}

impl Met {
    pub fn arena(&self) -> &Arena {
        &self.work.arena
    }

    pub fn row(&self, row: usize) -> &Fielded {
        &self.output.rows.fielded[row]
    }

    pub fn column(&self, column: usize) -> &Fielded {
        &self.output.columns.fielded[column]
    }

    /// The two fighters of that cell, with their shields.
    pub fn builds(&self, row: usize, column: usize) -> BySide<Build> {
        let both = BySide::new(self.row(row), self.column(column));
        BySide::from_fn(|side| {
            let mut build = both[side].build.clone();
            build.start.shields = self.work.shields[side];
            build
        })
    }

    pub fn link(&self, row: usize, column: usize) -> AnyView {
        let cell = self.output.table[(row, column)];
        self.arena().link(&self.builds(row, column), cell)
    }

    /// The fighter with its moves, where those are the same in every duel.
    pub fn fighter(&self, Fielded { build, entrant, .. }: &Fielded) -> AnyView {
        let fighter = entrant.fixed_moveset().map(|moves| entrant.fighter(moves));
        let moves = fighter.map_or(text::automatic_moves().to_owned(), |it| {
            let charged = it.charged.map(|charged| Some(charged?.id));
            moves_label(&self.arena().data, it.fast.id, charged)
        });
        self.arena().fighter(build, moves)
    }

    /// Says who sits out, and then shows the content, unless no duel is left.
    pub fn checked(&self, content: impl FnOnce() -> AnyView) -> AnyView {
        const LISTED: usize = 3;
        let Results {
            rows,
            columns,
            table,
        } = &self.output;
        let also = rows
            .benched
            .iter()
            .filter(|it| !columns.benched.contains(it));
        let benched: Vec<_> = columns.benched.iter().chain(also).collect();
        let causes = benched.iter().take(LISTED);
        let causes = Vec::from_iter(causes.map(|it| names::build_error(&self.arena().data, it)));
        let warning = (!benched.is_empty()).then(|| {
            let message = text::sitting_out(benched.len(), &causes.join(" "));
            view! { <Notice tone=Tone::Warning>{message}</Notice> }
        });
        let body = match table.rows() * table.columns() {
            0 => view! { <Notice>{text::nobody()}</Notice> }.into_any(),
            _ => content(),
        };
        (warning, body).into_any()
    }
}
