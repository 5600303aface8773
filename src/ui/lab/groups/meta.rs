//! The groups that every league has without being asked.

use leptos::prelude::*;
use locanda::duel::group::{Group, Member};
use locanda::duel::search::Query;
use locanda::duel::spread::Spreads;
use locanda::ui::pokemon::names;

use super::text;
use crate::frame::Lab;

/// The most played species of the present league and cup. Reactive; `None` while it is computed.
pub fn meta(lab: Lab, size: u16) -> Option<Group> {
    let (data, league, cup) = (lab.data(), lab.league(), lab.cup());
    let popular = untrack(|| Query::new("", &data, names::glossary()).suggestions());
    let admitted = popular.into_iter().filter(|species| {
        Spreads::of(species, league).is_eligible()
            && (cup.as_ref()).is_none_or(|cup| cup.admits(species, league.cp_cap))
    });
    let members = admitted.map(|species| Member::new(&species.id));
    Some(Group {
        name: text::meta(size),
        members: members.take(size.into()).collect(),
    })
}
