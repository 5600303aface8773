//! Packs as the browser keeps them.
//!
//! An own pack is a snapshot, which is large and never rewritten, and a small [`Journal`] that
//! names the snapshot and lists the edits made since. A keystroke saves only the journal.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::pack_file;
use crate::format::Invalid;
use crate::format::save::Saved;
use crate::loot::edit::{Change, Field, Step};
use crate::loot::pack::{Draft, Item, Text};

/// Far more edits than anyone makes, and far from overflowing.
const MAX_SEQUENCE: u64 = 1 << 48;

/// A snapshot or a kept revision is a pack file in an envelope.
impl Saved for Draft {
    const VERSION: u32 = 1;
    type Wire = Box<RawValue>;

    fn to_wire(&self) -> Self::Wire {
        RawValue::from_string(pack_file::write(self)).expect("a pack file is JSON")
    }

    fn from_wire(wire: Self::Wire) -> Result<Self, Invalid> {
        pack_file::read(wire.get()).map_err(|_| Invalid::at("pack"))
    }
}

/// Declares records that are their own wire types, frozen as they stand.
macro_rules! saved_as_itself {
    ($($name:ty: $sound:expr),*) => {$(
        impl Saved for $name {
            const VERSION: u32 = 1;
            type Wire = Self;

            fn to_wire(&self) -> Self {
                self.clone()
            }

            fn from_wire(wire: Self) -> Result<Self, Invalid> {
                $sound(&wire).map(|()| wire)
            }
        }
    )*};
}

saved_as_itself!(Choice: |_| Ok(()), Label: |_| Ok(()), Journal: Journal::check);

/// The pack that rolls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Choice {
    /// The published copy's own pack if it has one, and else the built-in pack.
    #[default]
    House,
    BuiltIn,
    Own(String),
}

/// What a list shows of a pack without opening it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    en: String,
    it: String,
    pub items: u32,
    /// Milliseconds since 1970.
    pub saved: u64,
}

impl Label {
    pub fn of(draft: &Draft, saved: u64) -> Self {
        Self {
            en: draft.name.en.clone(),
            it: draft.name.it.clone(),
            items: draft.items.len() as u32,
            saved,
        }
    }

    pub fn name(&self) -> Text {
        Text::new(&self.en, &self.it)
    }
}

/// How far a pack's history has come, and which tab took it there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub sequence: u64,
    pub writer: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    pub label: Label,
    /// The key of the snapshot.
    pub snapshot: String,
    /// The sequence number of the last change in the snapshot.
    pub base: u64,
    pub head: Head,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Frame,
    Set,
    Patch,
    Insert,
    Remove,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    sequence: u64,
    kind: Kind,
    positions: Vec<u32>,
    /// A pack file with just the frame or the items, or a patch's list of fields. It is left
    /// unread until it is needed.
    pack: String,
}

impl Entry {
    fn of(step: &Step, sequence: u64) -> Self {
        let placed = |kind, placed: &[(usize, Item)]| {
            let (positions, items): (_, Vec<_>) = placed.iter().cloned().unzip();
            let draft = Draft {
                items: items.into(),
                ..Draft::default()
            };
            (kind, positions, pack_file::write(&draft))
        };
        let (kind, positions, pack): (_, Vec<usize>, _) = match step {
            Step::Frame(frame) => (Kind::Frame, Vec::new(), pack_file::write(frame)),
            Step::Set(items) => placed(Kind::Set, items),
            Step::Patch(fields) => {
                let (positions, fields): (_, Vec<_>) = fields.iter().cloned().unzip();
                let fields = serde_json::to_string(&fields).expect("fields are plain data");
                (Kind::Patch, positions, fields)
            }
            Step::Insert(items) => placed(Kind::Insert, items),
            Step::Remove(positions) => (Kind::Remove, positions.clone(), String::new()),
        };
        Self {
            sequence,
            kind,
            positions: positions.into_iter().map(|at| at as u32).collect(),
            pack,
        }
    }

    fn step(&self) -> Option<Step> {
        let positions = self.positions.iter().map(|at| *at as usize);
        if self.kind == Kind::Remove {
            return Some(Step::Remove(positions.collect()));
        }
        if self.kind == Kind::Patch {
            let fields: Vec<Field> = serde_json::from_str(&self.pack).ok()?;
            let fits = fields.len() == positions.len();
            return fits.then(|| Step::Patch(positions.zip(fields).collect()));
        }
        let draft = pack_file::read(&self.pack).ok()?;
        (draft.items.len() == positions.len()).then(|| match self.kind {
            Kind::Frame => Step::Frame(Box::new(draft)),
            Kind::Set => Step::Set(positions.zip(draft.items).collect()),
            _ => Step::Insert(positions.zip(draft.items).collect()),
        })
    }
}

impl Journal {
    fn check(&self) -> Result<(), Invalid> {
        let entries = self.entries.iter().map(|entry| entry.sequence);
        let all = [self.base].into_iter().chain(entries);
        let sound = all.chain([self.head.sequence, MAX_SEQUENCE]).is_sorted();
        sound.then_some(()).ok_or_else(|| Invalid::at("sequence"))
    }

    /// Adds a change as the next in the sequence. Typing in one field keeps to one entry.
    pub fn record(&mut self, change: &Change, writer: u32) {
        let sequence = self.head.sequence + 1;
        self.head = Head { sequence, writer };
        for entry in change.0.iter().map(|step| Entry::of(step, sequence)) {
            self.entries.pop_if(|last| {
                matches!(entry.kind, Kind::Frame | Kind::Set)
                    && (last.kind, &last.positions) == (entry.kind, &entry.positions)
            });
            self.entries.push(entry);
        }
    }

    /// What takes a draft from that point in the sequence to the head, if the entries reach back to it.
    pub fn since(&self, sequence: u64) -> Option<Change> {
        let later = self
            .entries
            .iter()
            .filter(|entry| entry.sequence > sequence);
        let steps = later.map(Entry::step).collect::<Option<_>>()?;
        (self.base..=self.head.sequence)
            .contains(&sequence)
            .then_some(Change(steps))
    }

    /// Moves on to a snapshot that holds every change up to `at`.
    pub fn rebase(&mut self, snapshot: String, at: Head) {
        self.entries.retain(|entry| entry.sequence > at.sequence);
        (self.snapshot, self.base) = (snapshot, at.sequence);
        if at.sequence > self.head.sequence {
            self.head = at;
        }
    }

    /// Roughly the bytes that its entries take.
    pub fn size(&self) -> usize {
        let size = |entry: &Entry| 60 + entry.pack.len() + 6 * entry.positions.len();
        self.entries.iter().map(size).sum()
    }
}
