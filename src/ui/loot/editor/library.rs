//! The packs in this browser, and the ways to start one.

use std::sync::Arc;

use icondata_lu as lu;
use leptos::prelude::*;
use leptos::task::spawn_local;
use locanda::format::loot::library::{Choice, Label};
use locanda::format::loot::pack_file;
use locanda::format::loot::table::standard_classes;
use locanda::loot::edit::plain_chest;
use locanda::loot::pack::{Draft, Edition, Text};
use locanda::ui::browser::files::{self, File};
use locanda::ui::packs::{self, PackError, kept, own, shipped};
use locanda::ui::route::{self, Section};
use locanda::ui::text::{common, numbers};
use locanda::ui::widgets::{ConfirmButton, ErrorNotice, FileButton, Icon};

use super::{form, text};

type Task = std::pin::Pin<Box<dyn Future<Output = Result<(), PackError>>>>;

/// Runs the screen's slow actions one at a time, and holds the last one's error.
#[derive(Clone, Copy)]
struct Actions {
    busy: StoredValue<bool>,
    error: RwSignal<Option<String>>,
}

impl Actions {
    fn run(self, task: Task) {
        if !std::mem::replace(&mut *self.busy.write_value(), true) {
            spawn_local(async move {
                self.error
                    .try_set(task.await.err().map(|error| packs::text::error(&error)));
                self.busy.try_set_value(false);
            });
        }
    }
}

/// Saves the draft's file, problems and all.
pub fn download(draft: &Draft) {
    let name = format!("{}.json", packs::file_stem(draft));
    files::download(&name, pack_file::write(draft).as_bytes());
}

async fn start(draft: Draft) -> Result<(), PackError> {
    route::go(&editor_href(&own::create(draft).await.id()));
    Ok(())
}

async fn start_from(mut draft: Draft) -> Result<(), PackError> {
    draft.name = packs::text::copy_of(&draft.name);
    start(draft).await
}

fn editor_href(id: &str) -> String {
    Section::Loot.href(&format!("packs/{id}/items"))
}

fn blank() -> Draft {
    Draft {
        name: Text::plain(text::my_pack()),
        currency: Text::new("coins", "monete"),
        classes: standard_classes(),
        containers: vec![plain_chest("chest".into())],
        ..Draft::default()
    }
}

pub fn view() -> AnyView {
    let actions = Actions {
        busy: StoredValue::new(false),
        error: RwSignal::new(None),
    };
    let shipped = RwSignal::new(Vec::new());
    spawn_local(async move {
        let loaded = load_shipped().await;
        actions
            .error
            .try_set(loaded.as_ref().err().map(packs::text::error));
        shipped.try_set(loaded.unwrap_or_default());
        own::recover().await;
    });
    let from_built_in = move || {
        actions.run(Box::pin(async {
            start_from(Draft::clone(&*shipped::built_in().await?)).await
        }));
    };
    let open = move |file: Result<File, String>| match file {
        Ok(file) => actions.run(Box::pin(async move {
            start(packs::read_file(&file.bytes)?).await
        })),
        Err(message) => actions.error.set(Some(message)),
    };
    let own = Memo::new(|_| own::list());
    let cards = move || {
        let own = own
            .get()
            .into_iter()
            .rev()
            .map(|(id, label)| own_card(actions, id, &label));
        let shipped = shipped
            .get()
            .into_iter()
            .map(|(choices, pack)| shipped_card(actions, choices, pack));
        let cards: Vec<_> = own.chain(shipped).collect();
        view! { <div class="pack-shelf">{cards}</div> }.into_any()
    };
    view! {
        <div class="stack">
            <div class="stack tight">
                <h1>{text::packs()}</h1>
                <p class="muted">{text::about_packs()}</p>
            </div>
            <div class="row pack-starts">
                {form::button("primary", lu::LuCopy, text::from_built_in(), from_built_in)}
                {form::button("", lu::LuFilePlus, text::from_nothing(), move || actions.run(Box::pin(start(blank()))))}
                <FileButton label=text::open_file() accept=".json" max_megabytes=packs::MAX_MEGABYTES on_file=open />
            </div>
            <ErrorNotice message=actions.error />
            {form::live(cards)}
            {form::live(move || revisions(actions))}
        </div>
    }
    .into_any()
}

/// Each with the choices that make it the active pack.
async fn load_shipped() -> Result<Vec<(Vec<Choice>, Arc<Edition>)>, PackError> {
    let built_in = shipped::built_in().await?;
    Ok(match shipped::house().await? {
        Some(house) => vec![
            (vec![Choice::House], house),
            (vec![Choice::BuiltIn], built_in),
        ],
        None => vec![(vec![Choice::House, Choice::BuiltIn], built_in)],
    })
}

fn card(name: &Text, facts: String, choices: Vec<Choice>, actions: Vec<AnyView>) -> AnyView {
    let chosen = choices[0].clone();
    let active = Memo::new(move |_| choices.contains(&packs::choice()));
    let label = move || {
        if active.get() {
            text::in_use()
        } else {
            text::use_pack()
        }
    };
    view! {
        <section class="card stack tight" class:active=active>
            <h2>{packs::text::name(name)}</h2>
            <p class="small muted">{facts}</p>
            <div class="row">
                <button type="button" aria-pressed=move || active.get().to_string() on:click=move |_| packs::choose(chosen.clone())>
                    <Icon icon=lu::LuDices />
                    {label}
                </button>
                {actions}
            </div>
        </section>
    }
    .into_any()
}

fn shipped_card(actions: Actions, choices: Vec<Choice>, pack: Arc<Edition>) -> AnyView {
    let origin = if choices.contains(&Choice::BuiltIn) {
        packs::text::built_in()
    } else {
        text::house()
    };
    let facts = format!("{origin} · {}", text::item_count(pack.items.len()));
    let (copied, saved) = (pack.clone(), pack.clone());
    let copy = move || actions.run(Box::pin(start_from(Draft::clone(&copied))));
    let buttons = vec![
        form::button("", lu::LuCopy, text::edit_copy(), copy),
        form::button("quiet", lu::LuDownload, common::download(), move || {
            packs::download(&saved)
        }),
    ];
    card(&pack.name, facts, choices, buttons)
}

fn own_card(actions: Actions, id: String, label: &Label) -> AnyView {
    let (href, choice, id) = (
        editor_href(&id),
        Choice::Own(id.clone()),
        StoredValue::new(id),
    );
    let with_draft = move |then: fn(Draft) -> Task| {
        let id = id.get_value();
        actions.run(Box::pin(async move {
            then(own::open(&id).await?.with(Draft::clone)).await
        }));
    };
    let save = move || {
        with_draft(|draft| {
            download(&draft);
            Box::pin(async { Ok(()) })
        });
    };
    let delete = move || {
        let id = id.get_value();
        spawn_local(async move { own::delete(&id).await });
    };
    let question = text::confirm_delete(&packs::text::name(&label.name()));
    let buttons = vec![
        view! { <a class="button" href=href><Icon icon=lu::LuPencil />{common::edit()}</a> }
            .into_any(),
        form::button("quiet", lu::LuDownload, common::download(), save),
        form::button("quiet", lu::LuCopy, text::duplicate(), move || {
            with_draft(|draft| Box::pin(start_from(draft)))
        }),
        view! { <ConfirmButton label=common::delete() class="quiet" question on_confirm=delete /> }
            .into_any(),
    ];
    let facts = format!(
        "{} · {}",
        text::item_count(label.items as usize),
        numbers::date_time(label.saved)
    );
    card(&label.name(), facts, vec![choice], buttons)
}

fn revisions(actions: Actions) -> AnyView {
    let line = |(fingerprint, label): (_, Label)| {
        let save = move || {
            actions.run(Box::pin(async move {
                packs::download(&*kept::read(fingerprint).await.ok_or(PackError::Missing)?);
                Ok(())
            }));
        };
        view! {
            <div class="pack-line">
                <p class="grow">
                    <strong>{packs::text::name(&label.name())}</strong>
                    <br />
                    <span class="small muted"><code>{fingerprint.short()}</code>" · "{numbers::date_time(label.saved)}</span>
                </p>
                {form::button("", lu::LuDownload, common::download(), save)}
            </div>
        }
        .into_any()
    };
    let lines: Vec<_> = kept::list().into_iter().map(line).collect();
    if lines.is_empty() {
        return ().into_any();
    }
    form::card(
        text::revisions(),
        vec![form::hint(text::about_revisions()), form::stack(lines)],
    )
}
