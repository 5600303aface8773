//! The frame around every page, and the hand-over between page modules.

mod chrome;
mod look;
mod reminder;
mod warnings;

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;

pub use chrome::{section_icon, section_name};
pub use reminder::last_backup;
pub use reminder::note_backup;

use super::browser::document::{self, PageEvent};
use super::browser::location;
use super::route::{self, Page, Section};
use super::store::local;
use super::text;
use super::widgets::{Loading, Toasts};
use chrome::{Footer, Header};

thread_local! {
    /// Dropping the handle takes this module's view off the page.
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = RefCell::default();
    /// False while the address bar names another page, whose module is on its way.
    static CURRENT: ArcRwSignal<bool> = ArcRwSignal::new(true);
}

/// A page module's `main`: shows `page` whenever the address bar names `own`.
pub fn run(own: impl Into<Page>, page: fn() -> AnyView) {
    let own = own.into();
    std::panic::set_hook(Box::new(|panic| {
        document::log_error(&panic.to_string());
        PageEvent::Panic.send();
    }));
    local::follow_other_tabs();
    PageEvent::Takeover.listen(|| drop(MOUNTED.take()));
    location::on_change(move || follow_route(own, page));
    follow_route(own, page);
}

fn follow_route(own: Page, page: fn() -> AnyView) {
    let current = Page::current() == own;
    local::set_on_show(current);
    CURRENT.with(|signal| signal.maybe_update(|old| std::mem::replace(old, current) != current));
    if !current {
        return;
    }
    route::refresh();
    if MOUNTED.with_borrow(Option::is_none) {
        mount(own.section(), page);
    }
}

fn mount(section: Section, page: fn() -> AnyView) {
    let first = document::element("splash")
        .inspect(|splash| splash.remove())
        .is_some();
    PageEvent::Takeover.send();
    let Some(root) = document::element("app") else {
        return;
    };
    let handle = mount_to(root, move || view! { <Shell section page /> });
    MOUNTED.set(Some(Box::new(handle)));
    if !first {
        document::focus("main");
        document::scroll_to_top();
    }
}

#[component]
fn Shell(section: Section, page: fn() -> AnyView) -> impl IntoView {
    let look = look::Look::open();
    let current = RwSignal::from(CURRENT.with(Clone::clone));
    move || {
        text::set_language(look.language());
        document::set_title(&match section {
            Section::Home => "Locanda".to_owned(),
            _ => format!("{} · Locanda", section_name(section)),
        });
        let content = move || match current.get() {
            true => untrack(page),
            false => view! { <Loading /> }.into_any(),
        };
        view! {
            <div class="shell" data-tool=section.slug()>
                <Header section look />
                <main id="main" tabindex="-1">
                    <warnings::Warnings />
                    {content}
                    <reminder::BackupReminder />
                    <Toasts />
                </main>
                <Footer />
            </div>
        }
    }
}
