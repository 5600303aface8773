//! The master's points: the stored ledger, and the dialog that shows it.

mod text;

use icondata_lu as lu;
use leptos::prelude::*;
use locanda::loot::ledger::{Ledger, LedgerError, MAX_POINTS, Movement, Posting};
use locanda::loot::log::MAX_NOTE;
use locanda::ui::loot_log::{store, when};
use locanda::ui::store::local;
use locanda::ui::text::{common, numbers};
use locanda::ui::widgets::{Dialog, Icon, TextField, announce, toast};

pub use text::counted;

const KEY: &str = "loot.points";
/// How many postings the dialog lists at a time.
const BATCH: usize = 20;

fn ledger() -> Ledger {
    local::read(KEY).unwrap_or_default()
}

/// Reactive.
pub fn balance() -> u64 {
    ledger().balance()
}

fn post(movement: Movement, points: u64, note: &str) -> Result<(), String> {
    if points == 0 {
        return Ok(());
    }
    let posting = Posting {
        at: store::now(),
        movement,
        points,
        note: note.trim().to_owned(),
    };
    let posted = local::try_update(KEY, |ledger: Option<Ledger>| {
        let mut ledger = ledger.unwrap_or_default();
        ledger.post(posting).map(|()| ledger)
    });
    posted.map(drop).map_err(|error| match error {
        LedgerError::Short { cost, balance } => shortfall(cost, balance),
        LedgerError::Full => text::full(&numbers::whole(MAX_POINTS)),
    })
}

pub fn shortfall(cost: u64, balance: u64) -> String {
    text::short(&counted(cost), &numbers::whole(balance))
}

/// Takes the points, or says in words why not.
pub fn spend(cost: u64, note: &str) -> Result<(), String> {
    post(Movement::Spent, cost, note)
}

pub fn refund(cost: u64, note: &str) {
    if let Err(refusal) = post(Movement::Refund, cost, note) {
        toast(refusal);
    }
}

/// Adds points. With `corrects` it can also take away those added by mistake.
#[component]
pub fn TopUp(
    #[prop(default = 10)] suggested: u64,
    #[prop(optional)] corrects: bool,
) -> impl IntoView {
    let amount = RwSignal::new(suggested.to_string());
    let reason = RwSignal::new(String::new());
    let error = RwSignal::new(None);
    let submit = move |movement| {
        let points = amount.read_untracked().trim().parse().ok();
        let posted = match points.filter(|points| (1..=MAX_POINTS).contains(points)) {
            Some(points) => post(movement, points, &reason.get_untracked()),
            None => Err(common::whole_number_between(
                "1",
                &numbers::whole(MAX_POINTS),
            )),
        };
        if posted.is_ok() {
            reason.set(String::new());
            announce(text::balance(&numbers::whole(untrack(balance))));
        }
        error.set(posted.err());
    };
    let add = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        submit(Movement::TopUp);
    };
    let take_away = corrects.then(|| {
        view! { <button type="button" class="quiet" on:click=move |_| submit(Movement::Spent)>{text::take_away()}</button> }
    });
    view! {
        <form class="stack tight" on:submit=add>
            <div class="loot-top-up">
                <TextField label=text::amount() value=amount on_input=move |typed| amount.set(typed) error mode="numeric" />
                <TextField label=text::reason() value=reason on_input=move |typed| reason.set(typed) max_length=MAX_NOTE />
            </div>
            <div class="row">
                <button type="submit"><Icon icon=lu::LuPlus />{text::top_up()}</button>
                {take_away}
            </div>
        </form>
    }
}

fn line(posting: &Posting) -> impl IntoView + use<> {
    let (what, sign) = match posting.movement {
        Movement::TopUp => (text::topped_up(), "+"),
        Movement::Spent => (text::spent(), "−"),
        Movement::Refund => (text::refunded(), "+"),
    };
    let note = (!posting.note.is_empty()).then(|| format!(" · {}", posting.note));
    view! {
        <li>
            <div>
                <p>{what}{note}</p>
                <p class="muted small">{when(posting.at)}</p>
            </div>
            <strong>{format!("{sign}{}", numbers::whole(posting.points))}</strong>
        </li>
    }
}

fn postings() -> impl IntoView {
    let shown = RwSignal::new(BATCH);
    let ledger = Memo::new(|_| ledger());
    let lines = move || {
        let ledger = ledger.read();
        let newest = ledger.postings().iter().rev().take(shown.get());
        newest.map(line).collect_view()
    };
    let all_shown = move || ledger.read().postings().len() <= shown.get();
    view! {
        <ul class="plain loot-postings">{lines}</ul>
        <button type="button" hidden=all_shown on:click=move |_| *shown.write() += BATCH>{text::older()}</button>
    }
}

/// A button that shows the balance and opens the ledger.
#[component]
pub fn Purse() -> impl IntoView {
    let open = RwSignal::new(false);
    let label = move || text::balance(&numbers::whole(balance()));
    view! {
        <button type="button" class="loot-purse" on:click=move |_| open.set(true)>
            <Icon icon=lu::LuCrown />
            {label}
        </button>
        <Dialog open title=Signal::derive(label)>
            <p class="muted">{text::about()}</p>
            <TopUp corrects=true />
            {postings()}
        </Dialog>
    }
}
