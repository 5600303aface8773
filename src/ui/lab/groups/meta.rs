//! The groups that every league has without being asked.

use locanda::duel::group::Group;

use super::text;
use crate::field::Standings;

/// The best-ranked of the present league and cup. Reactive; `None` while they are computed.
pub fn meta(size: u16) -> Option<Group> {
    let top = Standings::get().top(size.into())?;
    Some(Group {
        name: text::meta(size),
        ..top
    })
}
