//! Where the guild meets the loot tool: a victory opens its boss's container, once.

use std::sync::Arc;

use icondata_lu as lu;
use leptos::prelude::*;
use leptos::task::spawn_local;
use locanda::dice;
use locanda::guild::{Battle, Deed, Guild, Status};
use locanda::loot::pack::Edition;
use locanda::ui::browser::intl;
use locanda::ui::loot_log::{ForumMessage, Hauls, store as log};
use locanda::ui::packs::{self, shipped};
use locanda::ui::route::Section;
use locanda::ui::widgets::{ErrorNotice, Icon, Loading};

use crate::outcome;
use crate::session::Session;
use crate::text::battle as text;

/// The battle's id, as the loot log knows it.
fn key(battle: &Battle) -> String {
    hex::encode(battle.setup().id)
}

fn container(battle: &Battle) -> Option<&str> {
    battle
        .setup()
        .boss
        .spoils
        .as_deref()
        .filter(|_| battle.status() == Status::Won)
}

/// The battles of one copy of a guild that earned spoils.
#[derive(Default)]
pub struct Victories {
    battles: Vec<Arc<Battle>>,
    /// The numbers of the battles that its journal deletes.
    deleted: Vec<u32>,
}

impl Victories {
    pub fn of(guild: &Guild) -> Self {
        let mut battles = guild.now().battles.clone();
        battles.retain(|battle| container(battle).is_some());
        let deleted = guild.journal().iter().filter_map(|entry| match entry.deed {
            Deed::Delete(number) => Some(number),
            _ => None,
        });
        let deleted = deleted.collect();
        Self { battles, deleted }
    }
}

#[derive(Clone, Default, PartialEq)]
enum Rolling {
    #[default]
    Idle,
    Busy,
    Failed(String),
}

thread_local! {
    static ROLLING: ArcRwSignal<Rolling> = ArcRwSignal::default();
}

/// Rolls the spoils of new victories, and voids those of victories that another branch undid.
pub fn follow(before: &Victories, after: &Victories) {
    for battle in &before.battles {
        let stands = after
            .battles
            .iter()
            .any(|other| other.setup().id == battle.setup().id);
        if !stands && !after.deleted.contains(&battle.number()) {
            let entry = untrack(|| log::spoils(&key(battle)));
            entry.and_then(|entry| entry.amend(|entry| _ = entry.void(text::other_branch())));
        }
    }
    let new = after
        .battles
        .iter()
        .filter(|battle| !before.battles.contains(battle));
    roll(new.cloned().collect());
}

/// The first pack that has the container. A custom boss tries the pack in use; after that, and for
/// the ladder, come the site's own packs, which give every player the same spoils.
async fn pack_with(container: &str, custom: bool) -> Result<Arc<Edition>, String> {
    let word = |error| packs::text::error(&error);
    let has_it = |pack: &Arc<Edition>| pack.source(container).is_some();
    if custom && let Some(own) = Some(packs::current().await.map_err(word)?).filter(has_it) {
        return Ok(own);
    }
    match shipped::house().await.map_err(word)?.filter(has_it) {
        Some(house) => Ok(house),
        None => shipped::built_in().await.map_err(word),
    }
}

async fn record(battle: &Battle) -> Result<(), String> {
    let Some(container) = container(battle) else {
        return Ok(());
    };
    let pack = pack_with(container, battle.setup().boss.id.is_none()).await?;
    let key = key(battle);
    let seed = dice::digest(&[b"guild spoils", &battle.setup().id]);
    let party: Vec<_> = battle
        .fight()
        .party()
        .iter()
        .map(|one| one.fighter.name.clone())
        .collect();
    let recorded = log::record_spoils(&pack, container, seed, &key, party.clone());
    let (entry, _) = recorded.map_err(|_| text::no_container(container))?;
    // The same battle, won again on another branch.
    if entry.voided.is_some() || entry.party != party {
        let kept = untrack(|| log::spoils(&key));
        kept.and_then(|kept| kept.amend(|entry| (entry.voided, entry.party) = (None, party)));
    }
    Ok(())
}

fn roll(battles: Vec<Arc<Battle>>) {
    if battles.is_empty() {
        return;
    }
    let rolling = ROLLING.with(Clone::clone);
    rolling.set(Rolling::Busy);
    spawn_local(async move {
        let mut last = Ok(());
        for battle in battles {
            last = record(&battle).await;
        }
        rolling.set(last.map_or_else(Rolling::Failed, |()| Rolling::Idle));
    });
}

/// The id and name of everything that a boss can leave behind.
pub async fn containers() -> Vec<(String, String)> {
    let mut found: Vec<(String, String)> = Vec::new();
    for pack in [packs::current().await, shipped::built_in().await]
        .into_iter()
        .flatten()
    {
        for source in pack.sources() {
            if found.iter().all(|(known, _)| known != source.id()) {
                found.push((source.id().to_owned(), packs::words(source.name())));
            }
        }
    }
    found.sort_by(|(_, first), (_, second)| intl::compare(first, second));
    found
}

/// For spoils that are not in the log: on their way, failed, or cleared from it.
fn missing(battle: Arc<Battle>) -> AnyView {
    let failure = match ROLLING.with(|rolling| rolling.get()) {
        Rolling::Busy => return view! { <Loading /> }.into_any(),
        Rolling::Idle => None,
        Rolling::Failed(message) => Some(message),
    };
    view! {
        <ErrorNotice message=failure />
        <p><button on:click=move |_| roll(vec![battle.clone()])><Icon icon=lu::LuGift />{text::open_spoils()}</button></p>
    }
    .into_any()
}

pub fn panel(session: Session, battle: Memo<Arc<Battle>>) -> AnyView {
    let entry = Memo::new(move |_| log::spoils(&key(&battle.read()))?.read());
    let shown = move || {
        let battle = battle.get();
        container(&battle)?;
        let story = outcome::summary(&session.hall.read().name, &battle);
        let body = match entry.get() {
            None => missing(battle),
            Some(entry) => view! {
                <div class="columns guild-spoils"><Hauls entry=entry.clone() /><ForumMessage entry story /></div>
            }
            .into_any(),
        };
        Some(view! {
            <section class="stack tight">
                <div class="row spread">
                    <h2>{text::spoils()}</h2>
                    <a class="button quiet" href=Section::Loot.href("log")>{text::loot_log()}</a>
                </div>
                {body}
            </section>
        })
    };
    shown.into_any()
}
