//! A fighter's card.

mod moves;
mod spread;
mod start;

use leptos::prelude::*;
use locanda::duel::bout::Corner;
use locanda::duel::build::Build;
use locanda::duel::fighter::{Form, MAX_SHIELDS, Start};
use locanda::duel::league::League;
use locanda::duel::side::Side;
use locanda::duel::spread::Illegal;
use locanda::ui::pokemon::{SpeciesSearch, TypeChips, names};
use locanda::ui::text::numbers;
use locanda::ui::widgets::{ErrorNotice, Segmented};

pub use self::spread::level_name;
use crate::cast::letter;
use crate::fold::Fold;
use crate::session::Session;
use crate::text::card as text;

#[component]
pub fn Card(session: Session, side: Side) -> impl IntoView {
    let corner = session.corners[side];
    let label = text::fighter(letter(side));
    let name = Signal::derive(move || names::species_name(&corner.read().name));
    let pick = move |id: String| {
        let spread = session.bout.read_untracked().preset.spread();
        session.edit(side, &|build| {
            let start = Start::with_shields(build.start.shields);
            *build = Build {
                spread,
                start,
                ..Build::new(&id)
            };
        });
    };
    let error = Signal::derive(move || {
        let refused = session.error.get().filter(|refused| refused.side == side)?;
        Some(names::build_error(
            &session.data.read_value(),
            &refused.error,
        ))
    });
    let counts: Vec<_> = (0..=MAX_SHIELDS)
        .map(|count| (count, count.to_string()))
        .collect();
    let shields = Signal::derive(move || corner.read().fighter.start.shields);
    let set_shields = move |count: u8| session.edit(side, &|build| build.start.shields = count);
    view! {
        <section class=format!("card duel-card duel-{side}") aria-label=text::fighter(letter(side))>
            <div class="stack tight">
                <SpeciesSearch label hide_label=true data=session.data.get_value() value=name on_pick=pick />
                <ErrorNotice message=error />
            </div>
            {move || figures(&corner.read(), session.league.get())}
            <moves::Moves session side />
            <div class="duel-shields">
                <Segmented label=text::shields() options=counts value=shields on_change=set_shields />
            </div>
            <Fold summary=text::more()>
                <spread::SpreadFields session side />
                <start::StartFields session side />
            </Fold>
        </section>
    }
}

fn figures(corner: &Corner, league: League) -> AnyView {
    let (fighter, spread) = (&corner.fighter, corner.spread);
    let spreads = corner.spreads(league);
    let stats = [
        (text::attack(), numbers::decimal(fighter.stats.attack, 1)),
        (text::defence(), numbers::decimal(fighter.stats.defence, 1)),
        (text::hp(), numbers::whole(fighter.stats.hp)),
        (
            text::overall(),
            numbers::whole(fighter.stats.overall().round() as i64),
        ),
    ];
    let stats = stats.map(|(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> });
    let level = level_name(spread.level);
    let breach = spreads.check(spread).err();
    let rank = match breach {
        None => text::rank(&numbers::whole(spreads.rank(spread))),
        Some(_) => text::unranked().to_owned(),
    };
    let breach = breach.map(|breach| match breach {
        _ if !spreads.is_eligible() => text::ineligible(&level_name(corner.level_floor)),
        Illegal::OverCpCap { cap, .. } => text::over_cp_cap(&numbers::whole(cap)),
        Illegal::OverLevelCap(cap) => text::over_level_cap(&level_name(cap)),
        Illegal::UnderLevelFloor(floor) => text::under_floor(&level_name(floor)),
    });
    let remarks = [start::summary(fighter), form(corner)]
        .into_iter()
        .flatten();
    view! {
        <div class="duel-badges">
            <TypeChips types=fighter.types />
            {fighter.shadow.then(|| view! { <span class="chip">{text::shadow()}</span> })}
            <strong class="duel-cp">{text::cp(&numbers::whole(corner.cp()))}</strong>
        </div>
        <div>
            <dl class="duel-stats">{stats}</dl>
            <p class="duel-remark">{text::spread(&level, &spread.ivs.to_string(), &rank)}</p>
            {breach.map(|breach| view! { <p class="field-error" role="alert">{breach}</p> })}
            {remarks.map(|remark| view! { <p class="duel-remark">{remark}</p> }).collect_view()}
        </div>
    }
    .into_any()
}

fn form(corner: &Corner) -> Option<String> {
    Some(match corner.fighter.form {
        Form::Fixed => corner.unmodelled_form.then(text::unmodelled)?.to_owned(),
        Form::Disguise => text::disguise().to_owned(),
        Form::Stance {
            attack, defence, ..
        } => text::stance(&numbers::decimal(attack, 1), &numbers::decimal(defence, 1)),
        Form::Hunger { .. } => text::hunger().to_owned(),
    })
}
