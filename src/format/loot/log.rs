//! Version 1 of a page of the log: its entries in postcard, deflated, as base64.
//!
//! Entries carry their items' words, which as JSON would fill the browser's storage.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::links::{Receipt, Replay};
use super::wire::{Wire, choice, object};
use crate::format::Invalid;
use crate::format::crc32;
use crate::format::save::Saved;
use crate::loot::{draw, log, pack, proof};

/// The most that a page may inflate to, in bytes.
const MAX_BYTES: usize = 64 << 20;

impl Saved for log::Page {
    const VERSION: u32 = 1;
    /// The CRC-32 of the packed bytes, and those bytes.
    type Wire = (u32, String);

    fn to_wire(&self) -> Self::Wire {
        let entries = Vec::<Entry>::write(&self.0);
        let bytes = postcard::to_stdvec(&entries).expect("wire types always serialise");
        // Every roll rewrites the last page, but a full one is written once.
        let packed = compress_to_vec(&bytes, if self.is_full() { 6 } else { 1 });
        (crc32(&packed), STANDARD_NO_PAD.encode(packed))
    }

    fn from_wire((checksum, text): Self::Wire) -> Result<Self, Invalid> {
        let packed = STANDARD_NO_PAD.decode(text).ok();
        let packed = packed.filter(|bytes| crc32(bytes) == checksum);
        let packed = packed.ok_or(Invalid::at("checksum"))?;
        let bytes = decompress_to_vec_with_limit(&packed, MAX_BYTES).ok();
        let entries = bytes.and_then(|bytes| postcard::from_bytes::<Vec<Entry>>(&bytes).ok());
        Ok(Self(entries.ok_or(Invalid::at("entries"))?.read()))
    }
}

object!(Entry = log::Entry {
    at: u64, proof: Proof, currency: Text, hauls: Vec<Haul>, note: String, party: Vec<String>,
    practice: bool, cost: u64, voided: Option<String>, battle: Option<String>;
});
object!(Haul = log::Haul { name: Text, icon: String, slots: u32, finds: Vec<(Slot, Find)>; });
object!(Found = log::Found {
    id: String, item: Described, class: Text, icon: String, value: u32, index: u32,
    enchantment: Option<Described>;
});
object!(Described = log::Described { name: Text, description: Text, attributes: Vec<(Text, Text)>; });
object!(Text = pack::Text { en: String, it: String; });
choice!(
    Gear = pack::Gear {
        Weapon,
        Head,
        Torso,
        Hands,
        Feet
    }
);
choice!(Slot = draw::Slot { Any, Guaranteed, Gear(gear: Gear), Signature, Extra });
choice!(Find = log::Find { Coins(amount: u32), Item(found: Box<Found>) });
choice!(Proof = proof::Proof { Replay(replay: Replay), Receipt(receipt: Receipt) });
