//! Fresh game data: loading it, seeing what changed, and going back.

mod changes;
mod errors;
mod text;

use std::sync::Arc;

use icondata_lu as lu;
use leptos::prelude::*;
use leptos::task::spawn_local;
use locanda::format::duel::game_data::{MAX_BYTES, Reading};
use locanda::jobs::game_data::ReadData;
use locanda::ui::browser::assets;
use locanda::ui::browser::files::File;
use locanda::ui::pokemon::{self, Data, data_summary};
use locanda::ui::store::Saving;
use locanda::ui::text::{common, errors as shared_errors, numbers};
use locanda::ui::widgets::{
    ConfirmButton, FileButton, Icon, Loading, Notice, Tone, announce, toast,
};
use locanda::ui::workers::{Progress, Workers};

const PVPOKE: &str =
    "https://raw.githubusercontent.com/pvpoke/pvpoke/master/src/data/gamemaster.json";

/// New data on its way in. Nothing changes until the user accepts it.
#[derive(Clone)]
enum Arrival {
    None,
    Loading,
    /// The cause, and the places that it names.
    Refused(String, Vec<String>),
    Read(Arc<Reading>),
}

pub fn page(data: Data) -> AnyView {
    let arrival = RwSignal::new(Arrival::None);
    let workers = Workers::pool();
    let read = move |bytes: Result<Vec<u8>, String>| match bytes {
        Ok(bytes) => read(workers, bytes, arrival),
        Err(cause) => _ = arrival.try_set(Arrival::Refused(cause, Vec::new())),
    };
    let fetch = move |_| {
        arrival.set(Arrival::Loading);
        spawn_local(async move {
            let bytes = assets::fetch(PVPOKE).await;
            read(bytes.map_err(|error| shared_errors::fetch(&error)));
        });
    };
    let on_file = move |file: Result<File, String>| read(file.map(|file| file.bytes));
    let in_use = data.clone();
    view! {
        <div class="columns">
            {present(&data)}
            <section class="card stack tight">
                <h2>{text::update()}</h2>
                <p>{text::update_note()}</p>
                <div class="row lab-actions">
                    <button type="button" class="primary" on:click=fetch><Icon icon=lu::LuCloudDownload />{text::fetch()}</button>
                    <FileButton label=text::load_file() accept=".json" max_megabytes=(MAX_BYTES / 1_000_000) as u32 on_file />
                </div>
                <p class="muted small">{text::fetch_note()}</p>
            </section>
        </div>
        {move || show(arrival, &in_use)}
    }
    .into_any()
}

fn read(workers: Workers, bytes: Vec<u8>, arrival: RwSignal<Arrival>) {
    arrival.try_set(Arrival::Loading);
    workers.run([ReadData(bytes)], move |progress| {
        arrival.set(match progress {
            Progress::Report(_, Ok(reading)) => {
                announce(text::ready());
                Arrival::Read(Arc::new(reading))
            }
            Progress::Report(_, Err(error)) => {
                Arrival::Refused(errors::cause(&error), errors::places(&error))
            }
            Progress::Failed(detail) => {
                Arrival::Refused(shared_errors::worker(&detail), Vec::new())
            }
            Progress::Finished => return,
        });
    });
}

fn present(data: &Data) -> AnyView {
    let (title, note) = match (data.own, data.is_starter()) {
        (true, _) => (text::own(), text::own_note()),
        (false, true) => (text::starter(), text::starter_note()),
        (false, false) => (text::bundled(), text::bundled_note()),
    };
    let (moves, cups) = (
        numbers::whole(data.all_moves().len()),
        numbers::whole(data.cups().len()),
    );
    let go_back = || {
        spawn_local(async {
            pokemon::use_bundled_data().await;
            toast(text::went_back());
        });
    };
    let back = data.own.then(|| {
        view! { <div class="row"><ConfirmButton label=text::go_back() question=text::go_back_question().to_owned() on_confirm=go_back class="" /></div> }
    });
    view! {
        <section class="card stack tight">
            <h2>{title}</h2>
            <p><strong>{text::figures(&data_summary(data), &moves, &cups)}</strong></p>
            <p class="muted small">{note}</p>
            {back}
        </section>
    }
    .into_any()
}

fn list(items: Vec<String>) -> AnyView {
    let items = items.into_iter().map(|item| view! { <li>{item}</li> });
    view! { <ul class="plain small">{items.collect_view()}</ul> }.into_any()
}

fn show(arrival: RwSignal<Arrival>, in_use: &Data) -> AnyView {
    match arrival.get() {
        Arrival::None if in_use.own => since_bundled(in_use.clone()),
        Arrival::None => ().into_any(),
        Arrival::Loading => view! { <Loading /> }.into_any(),
        Arrival::Refused(cause, places) => view! {
            <Notice tone=Tone::Error><p>{cause} " " {text::unchanged()}</p>{list(places)}</Notice>
        }
        .into_any(),
        Arrival::Read(reading) => preview(reading, in_use, arrival),
    }
}

fn preview(reading: Arc<Reading>, in_use: &Data, arrival: RwSignal<Arrival>) -> AnyView {
    let ignored = (!reading.ignored.is_empty()).then(|| {
        let places = reading.ignored.iter().take(20).map(errors::place).collect();
        view! { <details><summary class="small">{text::ignored(reading.ignored.len())}</summary>{list(places)}</details> }
    });
    let (title, changes) = (
        text::new_data(&data_summary(&reading.data)),
        changes::show(in_use, &reading.data),
    );
    let accept = move |_| {
        let reading = reading.clone();
        arrival.set(Arrival::Loading);
        spawn_local(async move {
            toast(match pokemon::use_own_data(&reading.data).await {
                Saving::Saved => text::accepted(),
                Saving::NotSaved => text::accepted_unsaved(),
            });
            arrival.try_set(Arrival::None);
        });
    };
    view! {
        <section class="card stack tight">
            <h2>{title}</h2>
            <div class="row lab-actions">
                <button type="button" class="primary" on:click=accept>{text::accept()}</button>
                <button type="button" on:click=move |_| arrival.set(Arrival::None)>{common::cancel()}</button>
            </div>
            {ignored}
            {changes}
        </section>
    }
    .into_any()
}

fn since_bundled(own: Data) -> AnyView {
    let bundled = RwSignal::new(None);
    spawn_local(async move { _ = bundled.try_set(pokemon::bundled_data().await) });
    let card = move |bundled: Data| {
        view! { <section class="card stack tight"><h2>{text::since_bundled()}</h2>{changes::show(&bundled, &own)}</section> }
    };
    (move || bundled.get().map(&card)).into_any()
}
