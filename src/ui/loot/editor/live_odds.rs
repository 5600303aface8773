//! The odds beside an edit, as of the last check.

use std::sync::Arc;

use leptos::prelude::*;
use locanda::loot::edit::{Change, Step};
use locanda::loot::pack::{Draft, Item, Pack};

use super::session::Session;
use super::{form, text};
use crate::odds::OddsView;

type Tune = Callback<(String, u32)>;

/// With a choice of container or NPC.
pub fn of_any(session: Session) -> AnyView {
    card(
        session,
        Arc::new(|pack, on_index| view! { <OddsView pack on_index /> }.into_any()),
    )
}

pub fn of_source(
    session: Session,
    id: impl Fn(&Draft) -> Option<&String> + Send + Sync + 'static,
) -> AnyView {
    let source = checked_id(session, id);
    card(
        session,
        Arc::new(move |pack, on_index| view! { <OddsView pack on_index source /> }.into_any()),
    )
}

pub fn of_item(session: Session, at: usize) -> AnyView {
    let item = checked_id(session, move |draft| Some(&draft.items.get(at)?.id));
    card(
        session,
        Arc::new(move |pack, on_index| view! { <OddsView pack on_index item /> }.into_any()),
    )
}

fn checked_id(
    session: Session,
    id: impl Fn(&Draft) -> Option<&String> + Send + Sync + 'static,
) -> Signal<String> {
    Memo::new(move |_| session.read(|draft| id(draft).cloned().unwrap_or_default())).into()
}

/// Hidden, not removed, while the draft has problems, so that it keeps what was chosen in it.
fn card(
    session: Session,
    odds: Arc<dyn Fn(Signal<Arc<Pack>>, Tune) -> AnyView + Send + Sync>,
) -> AnyView {
    let tune = Callback::new(move |(id, index): (String, u32)| {
        let tuned = session.pack().with(|draft| {
            let at = draft.items.iter().position(|item| item.id == id)?;
            let item = Item {
                rarity: Some(index),
                ..draft.items[at].clone()
            };
            Some((at, item))
        });
        session.change(Change(vec![Step::Set(tuned.into_iter().collect())]), None);
    });
    let faulty = Memo::new(move |_| {
        session
            .problems
            .get()
            .is_some_and(|problems| !problems.is_empty())
    });
    let content = form::when(
        move || session.sound.read().is_some(),
        move || {
            let pack = Signal::derive(move || {
                session
                    .sound
                    .get()
                    .expect("a sound pack is never taken back")
            });
            view! { <div hidden=faulty>{odds(pack, tune)}</div> }.into_any()
        },
    );
    form::card(
        text::odds(),
        vec![
            form::when(move || faulty.get(), || form::hint(text::odds_wait())),
            content,
        ],
    )
}
