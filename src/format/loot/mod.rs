//! Wire types of the loot tool: packs, the log, seals, receipts and item tables.

pub mod pack_file;
