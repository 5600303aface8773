//! Choosing a backup, seeing what it would change, and restoring it.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use locanda::format::backup::{self, Backup};
use locanda::format::restore::{Effect, Plan};
use locanda::ui::browser::document;
use locanda::ui::browser::files::File;
use locanda::ui::store::{Saving, archive};
use locanda::ui::text::{common, numbers, records};
use locanda::ui::widgets::{FileButton, Notice, Tone};

use super::text;

const COLUMNS: [Effect; 4] = [
    Effect::Added,
    Effect::Replaced,
    Effect::Removed,
    Effect::Unchanged,
];

#[derive(Clone)]
enum Stage {
    Waiting,
    Refused(String),
    Preview(Arc<Backup>, Plan),
    Restored(Saving),
}

async fn inspect(file: Result<File, String>) -> Stage {
    let read = |file: File| Backup::read(&file.bytes).map_err(|error| text::refusal(&error));
    match file.and_then(read) {
        Ok(backup) => {
            let plan = Plan::new(&archive::gather().await.records, &backup.records);
            Stage::Preview(Arc::new(backup), plan)
        }
        Err(reason) => Stage::Refused(reason),
    }
}

fn changes(plan: &Plan) -> impl IntoView + use<> {
    let mut kinds: BTreeMap<&str, Vec<Effect>> = BTreeMap::new();
    for step in &plan.0 {
        kinds
            .entry(records::name(&step.key))
            .or_default()
            .push(step.effect);
    }
    let row = |(kind, effects): (&'static str, Vec<Effect>)| {
        let counts = COLUMNS.into_iter().filter_map(|column| {
            let count = effects.iter().filter(|effect| **effect == column).count();
            (count > 0).then(|| format!("{}: {}", text::effect(column), numbers::whole(count)))
        });
        view! { <tr><th scope="row">{kind}</th><td>{counts.collect::<Vec<_>>().join(" · ")}</td></tr> }
    };
    view! {
        <table>
            <thead><tr><th>{text::what()}</th><th>{text::saves()}</th></tr></thead>
            <tbody>{kinds.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

fn preview(backup: Arc<Backup>, plan: &Plan, stage: RwSignal<Stage>, restored: Trigger) -> AnyView {
    let made = text::made(&numbers::date_time(backup.made));
    let confirm = move |_| {
        let backup = backup.clone();
        spawn_local(async move {
            let saving = archive::restore(&backup).await;
            if stage.try_set(Stage::Restored(saving)).is_none() {
                restored.notify();
            }
        });
    };
    request_animation_frame(|| document::focus("preview"));
    view! {
        <h3 id="preview" tabindex="-1">{made}</h3>
        {changes(plan)}
        {plan.loses_anything().then(|| view! { <Notice>{text::safety_copy()}</Notice> })}
        <div class="row">
            <button class="primary" on:click=confirm>{text::restore()}</button>
            <button on:click=move |_| stage.set(Stage::Waiting)>{common::cancel()}</button>
        </div>
    }
    .into_any()
}

#[component]
pub fn Restore(restored: Trigger) -> impl IntoView {
    let stage = RwSignal::new(Stage::Waiting);
    let open = move |file| spawn_local(async move { _ = stage.try_set(inspect(file).await) });
    let notice = |tone, message: String| view! { <Notice tone>{message}</Notice> }.into_any();
    let outcome = move || match stage.get() {
        Stage::Waiting => ().into_any(),
        Stage::Refused(reason) => {
            notice(Tone::Error, format!("{reason} {}", text::nothing_changed()))
        }
        Stage::Preview(backup, plan) => preview(backup, &plan, stage, restored),
        Stage::Restored(Saving::Saved) => notice(Tone::Success, text::restored().into()),
        Stage::Restored(Saving::NotSaved) => notice(Tone::Warning, text::restored_unsaved().into()),
    };
    view! {
        <section class="card stack tight">
            <h2>{text::restore_heading()}</h2>
            <p>{text::restore_help()}</p>
            <div class="row">
                <FileButton label=text::choose() accept=".json" max_megabytes=backup::MAX_MEGABYTES on_file=open />
            </div>
            {outcome}
        </section>
    }
}
