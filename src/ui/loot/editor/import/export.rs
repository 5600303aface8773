//! The items as a file for a spreadsheet.

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::format::loot::table::Sheet;
use locanda::jobs::sheets::WriteWorkbook;
use locanda::ui::browser::files;
use locanda::ui::packs;
use locanda::ui::text::errors;
use locanda::ui::widgets::{Dialog, ErrorNotice, Loading};
use locanda::ui::workers::{Module, Progress, Workers};

use crate::editor::session::Session;
use crate::editor::{form, text};

pub fn export_button(session: Session) -> AnyView {
    let open = RwSignal::new(false);
    view! {
        {form::button("", lu::LuDownload, text::export(), move || open.set(true))}
        <Dialog open title=text::export_items().to_owned()>{dialog(session, open)}</Dialog>
    }
    .into_any()
}

fn dialog(session: Session, open: RwSignal<bool>) -> AnyView {
    let (busy, error) = (RwSignal::new(false), RwSignal::new(None));
    let sheet = move || {
        session
            .pack()
            .with(|draft| Sheet::of(draft, packs::tongue()))
    };
    let stem = move || session.pack().with(packs::file_stem);
    let csv = move || {
        files::download_csv(&format!("{}.csv", stem()), &sheet().to_csv());
        open.set(false);
    };
    // The worker lives as long as this view, so it is not fetched for a CSV file.
    let writing = move || {
        let fail = move |message| {
            error.try_set(Some(message));
            busy.try_set(false);
        };
        Workers::single(Module::Sheets).run(
            [WriteWorkbook(sheet())],
            move |progress| match progress {
                Progress::Report(_, Ok(bytes)) => {
                    files::download(&format!("{}.xlsx", stem()), &bytes);
                    open.set(false);
                }
                Progress::Report(_, Err(refusal)) => fail(errors::worker(&refusal.to_string())),
                Progress::Failed(detail) => fail(errors::worker(&detail)),
                Progress::Finished => {}
            },
        );
        view! { <Loading /> }.into_any()
    };
    form::stack(vec![
        view! { <p>{text::about_export()}</p> }.into_any(),
        form::flow(vec![
            form::button("primary", lu::LuTable, "Excel (xlsx)", move || {
                busy.set(true)
            }),
            form::button("", lu::LuFileText, "CSV", csv),
        ]),
        form::when(move || busy.get(), writing),
        view! { <ErrorNotice message=error /> }.into_any(),
    ])
}
