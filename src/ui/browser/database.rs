//! IndexedDB as a map of texts, for what is too big for localStorage.

use futures::channel::oneshot;
use gloo_events::EventListener;
use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};

use super::storage::Refused;

const NAME: &str = "locanda";
const STORE: &str = "records";

thread_local! {
    /// IndexedDB has no event for another tab's writes.
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new(NAME).ok();
}

impl From<idb::Error> for Refused {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

/// For a caller that may be cancelled: a request throws if it is dropped before its answer.
pub async fn to_the_end<T: 'static>(work: impl Future<Output = T> + 'static) -> Option<T> {
    let (sender, receiver) = oneshot::channel();
    spawn_local(async move { _ = sender.send(work.await) });
    receiver.await.ok()
}

async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore), Refused> {
    let mut request = Factory::new()?.open(NAME, Some(1))?;
    request.on_upgrade_needed(|event| {
        // A failure here shows as a missing store below.
        let _ = event
            .database()
            .and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let database = request.await?;
    let transaction = database.transaction(&[STORE], mode)?;
    // Takes effect once the transaction ends.
    database.close();
    let store = transaction.object_store(STORE)?;
    Ok((transaction, store))
}

async fn text_in(store: &ObjectStore, key: &str) -> Result<Option<String>, Refused> {
    let value = store.get(JsValue::from(key))?.await?;
    Ok(value.map(|value| value.as_string().unwrap_or_default()))
}

pub async fn get(key: &str) -> Result<Option<String>, Refused> {
    text_in(&begin(TransactionMode::ReadOnly).await?.1, key).await
}

pub async fn keys() -> Result<Vec<String>, Refused> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    let keys = store.get_all_keys(None, None)?.await?;
    Ok(keys.iter().filter_map(JsValue::as_string).collect())
}

/// Writes the text, or removes the key if there is none, provided that `allow` accepts what
/// is stored now. Both happen in one transaction. Returns whether it was allowed.
pub async fn replace(
    key: &str,
    text: Option<&str>,
    allow: &dyn Fn(Option<&str>) -> bool,
) -> Result<bool, Refused> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    if !allow(text_in(&store, key).await?.as_deref()) {
        return Ok(false);
    }
    match text {
        Some(text) => drop(store.put(&text.into(), Some(&key.into()))?.await?),
        None => store.delete(JsValue::from(key))?.await?,
    }
    let committed = transaction.await?.is_committed();
    committed.then_some(true).ok_or(Refused)
}

/// Tells other tabs, and this tab's other modules, that the key changed.
pub fn broadcast(key: &str) {
    let _ = CHANNEL.with(|channel| channel.as_ref().map(|open| open.post_message(&key.into())));
}

/// Calls back with each key that others broadcast, until the listener is dropped.
pub fn on_broadcast(mut callback: impl FnMut(String) + 'static) -> Option<EventListener> {
    let channel = CHANNEL.with(Clone::clone)?;
    Some(EventListener::new(&channel, "message", move |event| {
        if let Some(key) = event.unchecked_ref::<MessageEvent>().data().as_string() {
            callback(key);
        }
    }))
}
