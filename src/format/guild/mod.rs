//! Wire types of the guild: saves, battle links and the content file.
