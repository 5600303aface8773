//! Reading `public/data/guild.json`.

use crate::guild::Content;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ContentError {
    #[error("{0}")]
    Malformed(String),
    #[error("invalid values at {}", .0.join(", "))]
    Invalid(Vec<String>),
}

pub fn read(json: &str) -> Result<Content, ContentError> {
    let content: Content =
        serde_json::from_str(json).map_err(|error| ContentError::Malformed(error.to_string()))?;
    match content.problems() {
        problems if problems.is_empty() => Ok(content),
        problems => Err(ContentError::Invalid(problems)),
    }
}
