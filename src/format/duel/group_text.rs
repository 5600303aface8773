//! A group in PvPoke's text format, one fighter a line:
//! `speciesId[-shadow][,FAST,CHARGED1,CHARGED2[,level,atk,def,hp]]`.
//!
//! Reading also takes what a spreadsheet or a person makes of it: semicolons or tabs, quotes,
//! a header row, any letter case, and English names in place of ids.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;

use crate::duel::data::{GameData, Move, Species};
use crate::duel::glossary::key;
use crate::duel::group::{MAX_MEMBERS, Member, Moves};
use crate::duel::moves::MoveId;
use crate::duel::spread::Spread;
use crate::duel::stats::Ivs;
use crate::format::cells;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 1_000_000;
/// The keys of what a header row may call its first column.
const HEADERS: [&str; 4] = ["species", "speciesid", "specie", "pokemon"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub members: Vec<Member>,
    /// The line that each member came from, counted from 1.
    pub lines: Vec<u32>,
    pub bad: Vec<BadLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {error}")]
pub struct BadLine {
    pub line: u32,
    pub error: LineError,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("unknown species `{0}`")]
    Species(String),
    #[error("`{0}` is not one of the species' fast moves")]
    FastMove(String),
    #[error("`{0}` is not one of the species' charged moves")]
    ChargedMove(String),
    #[error("the two charged moves are the same")]
    SameMoves,
    #[error("`{0}` is not a level from 1 to 55 in steps of 0.5")]
    Level(String),
    #[error("`{0}` is not an IV from 0 to 15")]
    Iv(String),
    #[error("{0} fields; a line has a species, then three moves, then a level and three IVs")]
    Fields(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("the text is too long: the limit is {MAX_BYTES} bytes")]
    TooLong,
    #[error("too many lines: a group holds at most {MAX_MEMBERS} fighters")]
    TooMany,
}

pub fn read(text: &str, data: &GameData) -> Result<Listing, TextError> {
    if text.len() > MAX_BYTES {
        return Err(TextError::TooLong);
    }
    // Of two entries with one name the first wins, so they go in backwards.
    let by_key = LazyCell::new(|| -> FxHashMap<String, &Species> {
        let all = || data.all_species().iter().rev();
        let names = all().map(|species| (key(&species.name), species));
        names.chain(all().map(|one| (key(&one.id), one))).collect()
    });
    let find = |name: &str| (data.species(name)).or_else(|| by_key.get(&key(name)).copied());
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut listing = Listing::default();
    for (line, row) in (1..).zip(text.split(['\n', '\r'])) {
        let fields = fields(row);
        let Some(first) = fields.first() else {
            continue;
        };
        if listing.members.is_empty() && HEADERS.contains(&key(first).as_str()) {
            continue;
        }
        if listing.members.len() + listing.bad.len() == MAX_MEMBERS {
            return Err(TextError::TooMany);
        }
        match member(&fields, data, find) {
            Ok(member) => {
                listing.members.push(member);
                listing.lines.push(line);
            }
            Err(error) => listing.bad.push(BadLine { line, error }),
        }
    }
    Ok(listing)
}

pub fn write(members: &[Member]) -> String {
    cells::to_csv(members.iter().map(|member| {
        let mut fields = vec![member.label()];
        if let Some(Moves { fast, charged }) = member.moves {
            fields.push(fast.into());
            fields.extend(charged.map(|id| id.map_or("none".to_owned(), String::from)));
        }
        if let Some(Spread { level, ivs }) = member.spread {
            fields.resize(4, String::new());
            fields.push(level.to_string());
            fields.extend(<[u8; 3]>::from(ivs).map(|iv| iv.to_string()));
        }
        fields
    }))
}

/// The line's first separator is its only one, so a level may have a decimal comma.
pub(super) fn fields(row: &str) -> Vec<&str> {
    let is_separator = |letter: &char| [',', ';', '\t'].contains(letter);
    let separator = row.trim_start().chars().find(is_separator).unwrap_or(',');
    let padding = |letter: char| letter == '"' || letter.is_whitespace();
    let fields = row
        .split(separator)
        .map(|field| field.trim_matches(padding));
    let mut fields: Vec<&str> = fields.skip_while(|field| field.is_empty()).collect();
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

/// A field as an error quotes it.
fn quoted(field: &str) -> String {
    format!("{field:.40}")
}

fn member<'a>(
    fields: &[&str],
    data: &'a GameData,
    find: impl Fn(&str) -> Option<&'a Species>,
) -> Result<Member, LineError> {
    let name = fields[0].to_lowercase();
    let shadow = name.strip_suffix("-shadow");
    let bare = shadow.or(name.strip_suffix("-purified")).unwrap_or(&name);
    let species = find(bare).ok_or_else(|| LineError::Species(quoted(fields[0])))?;
    let mut member = Member {
        shadow: shadow.is_some(),
        ..Member::new(&species.id)
    };
    let build = member.build(Default::default());
    let moves = |names| moves(names, data, build.entry(data).unwrap_or(species)).map(Some);
    (member.moves, member.spread) = match fields[1..] {
        [] => (None, None),
        [fast, first] => (moves([fast, first, ""])?, None),
        [fast, first, second] => (moves([fast, first, second])?, None),
        ["", "", "", level, attack, defence, hp] => (None, spread(level, [attack, defence, hp])?),
        [fast, first, second, level, attack, defence, hp] => (
            moves([fast, first, second])?,
            spread(level, [attack, defence, hp])?,
        ),
        _ => return Err(LineError::Fields(fields.len() as u32)),
    };
    Ok(member)
}

fn moves(names: [&str; 3], data: &GameData, species: &Species) -> Result<Moves, LineError> {
    let find = |name: &str, fast: bool| -> Option<MoveId> {
        let learned = data.learned(species).map(|(known, _)| known);
        let pool: Vec<&Move> = learned.filter(|one| one.fast().is_some() == fast).collect();
        let id = MoveId::new(name).ok();
        let found = pool
            .iter()
            .find(|known| Some(known.id()) == id)
            .or_else(|| {
                let word = key(name);
                let named =
                    |known: &&&Move| key(known.id().as_str()) == word || key(&known.name) == word;
                pool.iter().find(named)
            });
        found.map(|known| known.id())
    };
    let [fast, first, second] = names;
    let fast = find(fast, true).ok_or_else(|| LineError::FastMove(quoted(fast)))?;
    let charged = |name: &str| match find(name, false) {
        None if !name.is_empty() && !name.eq_ignore_ascii_case("none") => {
            Err(LineError::ChargedMove(quoted(name)))
        }
        found => Ok(found),
    };
    match [charged(first)?, charged(second)?] {
        [Some(first), Some(second)] if first == second => Err(LineError::SameMoves),
        charged => Ok(Moves { fast, charged }),
    }
}

fn spread(level: &str, ivs: [&str; 3]) -> Result<Option<Spread>, LineError> {
    let level = level.parse().or(Err(LineError::Level(quoted(level))))?;
    let [attack, defence, hp] = ivs.map(|text| {
        let value = text.parse().ok().filter(|value| *value <= 15);
        value.ok_or_else(|| LineError::Iv(quoted(text)))
    });
    let ivs = Ivs::new(attack?, defence?, hp?).expect("each is at most 15");
    Ok(Some(Spread { level, ivs }))
}
