//! Fetching the site's own files, and the rare file from elsewhere.

use gloo_net::http::Request;
use leptos::prelude::document;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FetchError {
    Network,
    Status(u16),
}

/// The address of a file of this release, such as `data/game.json`.
pub fn url(path: &str) -> String {
    let boot = document().get_element_by_id("boot");
    let boot = boot.and_then(|script| script.get_attribute("src"));
    boot.unwrap_or_default().replace("boot.js", path)
}

/// A file of this release.
pub async fn load(path: &str) -> Result<Vec<u8>, FetchError> {
    fetch(&url(path)).await
}

/// Any address that the content security policy allows.
pub async fn fetch(url: &str) -> Result<Vec<u8>, FetchError> {
    let response = Request::get(url)
        .send()
        .await
        .or(Err(FetchError::Network))?;
    if !response.ok() {
        return Err(FetchError::Status(response.status()));
    }
    response.binary().await.or(Err(FetchError::Network))
}
