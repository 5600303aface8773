//! What to know about a duel that came from elsewhere.

use leptos::prelude::*;
use locanda::duel::bout::{Agreement, Bout};
use locanda::duel::side::Side;
use locanda::ui::route::{self, Section};
use locanda::ui::widgets::Notice;

use crate::session::Session;
use crate::text::page as text;

#[component]
pub fn Origin(session: Session) -> impl IntoView {
    let agreement = move |side: Side| {
        let agreement = Memo::new(move |_| {
            let corner = session.corners[side].read();
            corner.agreement(&session.data.read_value(), session.league.get())
        });
        let adopt = move |_| session.rebuild(&Bout::adopting);
        move || {
            let name = || session.cast.read().name(side).to_owned();
            let (said, can_adopt) = match agreement.get() {
                Agreement::Same => return None,
                Agreement::Differs => (text::differs(&name()), true),
                Agreement::Missing => (text::missing(&name()), false),
            };
            Some(view! {
                <Notice>
                    <div class="row spread">
                        <p class="duel-said">{said}</p>
                        {can_adopt.then(|| view! { <button type="button" on:click=adopt>{text::adopt()}</button> })}
                    </div>
                </Notice>
            })
        }
    };
    let visiting = move || {
        session.visiting.get().then(|| {
            view! {
                <div class="row duel-visiting">
                    <p class="duel-said muted small">{text::visiting()}</p>
                    <button type="button" class="quiet" on:click=move |_| session.keep()>{text::keep()}</button>
                    <button type="button" class="quiet" on:click=|_| route::go(&Section::Duel.href(""))>{text::back()}</button>
                </div>
            }
        })
    };
    (visiting, Side::BOTH.map(agreement))
}
