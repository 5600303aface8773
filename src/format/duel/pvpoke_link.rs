//! PvPoke's battle links:
//! `…/battle/{cap}/{A}/{B}/{shields}[/{movesA}/{movesB}[/{hpA}-{hpB}/{energyA}-{energyB}]]`.

use crate::duel::build::{Build, BuildError, SpreadChoice};
use crate::duel::data::{GameData, Species};
use crate::duel::fighter::MAX_SHIELDS;
use crate::duel::league::League;
use crate::duel::moves::MoveId;
use crate::duel::side::{BySide, Side};
use crate::duel::spread::Spread;
use crate::duel::stats::{Ivs, Stages};

/// The longest link that is read, in bytes.
pub const MAX_BYTES: usize = 2_000;

/// A duel whose builds resolve in its league.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub league: League,
    pub builds: BySide<Build>,
}

/// Each variant that holds text holds the part of the link that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BattleError {
    #[error("this is not a link to one of PvPoke's single battles")]
    NotABattle,
    #[error("the link is cut short")]
    CutShort,
    #[error("`{0}` is not a league")]
    League(String),
    #[error("`{0}` is not a fighter with a level, IVs and stages")]
    Fighter(String),
    #[error("`{0}` is not two numbers of shields")]
    Shields(String),
    #[error("`{0}` is not a set of that species' moves")]
    Moves(String),
    #[error("`{0}` is not a starting HP or energy for each side")]
    Start(String),
    #[error(transparent)]
    Build(#[from] BuildError),
}

pub fn read(link: &str, data: &GameData) -> Result<Battle, BattleError> {
    let parts = parts(link).ok_or(BattleError::NotABattle)?;
    let [cap, a, b, shields, rest @ ..] = parts.as_slice() else {
        return Err(BattleError::CutShort);
    };
    if rest.len() % 2 == 1 && rest.len() < 4 {
        return Err(BattleError::CutShort);
    }
    let fault = |error: fn(String) -> BattleError, part: &str| error(format!("{part:.80}"));
    let league = league(cap).ok_or_else(|| fault(BattleError::League, cap))?;
    let shields = shield_counts(shields).ok_or_else(|| fault(BattleError::Shields, shields))?;

    let side = |side: Side, part: &str| -> Result<Build, BattleError> {
        let (species, details) = species(part, data)?;
        let mut build = fighter(species, &details).ok_or(fault(BattleError::Fighter, part))?;
        build.start.shields = shields[side];
        if let Some(part) = rest.get(side as usize) {
            let moves = moves(part, species, data, league);
            let (fast, charged) = moves.ok_or_else(|| fault(BattleError::Moves, part))?;
            build = build.with_moves(fast, charged);
        }
        if let [_, _, hp, energy, ..] = rest {
            let bad = |part| move || fault(BattleError::Start, part);
            let full = build.resolve(data, league)?.stats().hp;
            // The link may have been made under data that gave the fighter more HP.
            build.start.hp = Some(own(hp, side).ok_or_else(bad(hp))?).filter(|hp| *hp < full);
            build.start.energy = own(energy, side).ok_or_else(bad(energy))?;
        }
        build.resolve(data, league)?;
        Ok(build)
    };
    let builds = BySide::new(side(Side::A, a)?, side(Side::B, b)?);
    Ok(Battle { league, builds })
}

/// The path after `battle`, if it goes on with a number: sandboxes and matrices go on with a word.
fn parts(link: &str) -> Option<Vec<&str>> {
    let link = Some(link.trim()).filter(|link| link.len() <= MAX_BYTES)?;
    let path = link.split(['?', '#']).next()?;
    let path = path.trim_end_matches(['.', ',', ';', '!', ')', ']', '>']);
    let mut parts = path.split('/').filter(|part| !part.is_empty());
    parts.find(|part| part.eq_ignore_ascii_case("battle"))?;
    let parts: Vec<&str> = parts.collect();
    let numbered = parts
        .first()?
        .starts_with(|first: char| first.is_ascii_digit());
    numbered.then_some(parts)
}

fn league(part: &str) -> Option<League> {
    let (cap, level_cap) = part.split_once('-').unwrap_or((part, "50"));
    let league = League::capped(cap.parse().ok()?);
    let level_cap = level_cap.parse().ok()?;
    (League::ALL.contains(&league)).then_some(League {
        level_cap,
        ..league
    })
}

fn shield_counts(part: &str) -> Option<BySide<u8>> {
    let count = |digit: u8| {
        digit
            .checked_sub(b'0')
            .filter(|count| *count <= MAX_SHIELDS)
    };
    match *part.as_bytes() {
        [a, b] => Some(BySide::new(count(a)?, count(b)?)),
        _ => None,
    }
}

/// One side's half of `120-95`.
fn own<T: std::str::FromStr>(part: &str, side: Side) -> Option<T> {
    let (a, b) = part.split_once('-')?;
    BySide::new(a, b)[side].parse().ok()
}

/// The species that a fighter starts with, and the words after it.
fn species<'a>(part: &str, data: &'a GameData) -> Result<(&'a Species, Vec<String>), BuildError> {
    let mut words = part.split('-').map(str::to_lowercase);
    let id = words.next().unwrap_or_default();
    let species = data.species(&id);
    let species = species.ok_or_else(|| BuildError::UnknownSpecies(format!("{id:.80}")))?;
    Ok((species, words.collect()))
}

/// Baiting, timing, priority and delay steer PvPoke's own play, and are skipped.
fn fighter(species: &Species, details: &[String]) -> Option<Build> {
    let mut build = Build {
        spread: SpreadChoice::FromData,
        ..Build::new(&species.id)
    };
    let is_number = |word: &&String| word.starts_with(|first: char| first.is_ascii_digit());
    let (numbers, suffixes) = details.split_at(details.iter().take_while(is_number).count());
    match numbers {
        [] => {}
        [level, attack, defence, hp, up, down, play @ ..] if play.len() <= 2 => {
            build.spread = SpreadChoice::Exact(Spread {
                level: level.parse().ok()?,
                ivs: Ivs::new(
                    attack.parse().ok()?,
                    defence.parse().ok()?,
                    hp.parse().ok()?,
                )
                .ok()?,
            });
            let stage = |word: &str| {
                let stage = word.parse::<i8>().ok()? - Stages::LIMIT;
                (stage <= Stages::LIMIT).then_some(stage)
            };
            build.start.stages = Stages::new(stage(up)?, stage(down)?);
        }
        _ => return None,
    }
    let mut suffixes = suffixes.iter();
    while let Some(suffix) = suffixes.next() {
        match suffix.as_str() {
            "shadow" => build.shadow = !species.is_shadow(),
            "purified" | "p" => {}
            "d" if suffixes.next().is_some() => {}
            _ => return None,
        }
    }
    Some(build)
}

/// Each move is an id or a position: fast ones count from 0, and charged ones from 1.
fn moves(
    part: &str,
    species: &Species,
    data: &GameData,
    league: League,
) -> Option<(MoveId, [Option<MoveId>; 2])> {
    let named = |word: &str| MoveId::new(&word.to_uppercase()).ok();
    let charged = |word: &str| match word.parse::<usize>() {
        Ok(0) => Some(None),
        Ok(position) => {
            let found = data.charged_moves(species, league.cp_cap).nth(position - 1);
            Some(Some(found?.id))
        }
        Err(_) if word.eq_ignore_ascii_case("none") => Some(None),
        Err(_) => named(word).map(Some),
    };
    let (fast, first, second) = match *part.split('-').collect::<Vec<_>>() {
        [fast, first] => (fast, first, "0"),
        [fast, first, second] => (fast, first, second),
        _ => return None,
    };
    let fast = match fast.parse() {
        Ok(position) => data.fast_moves(species).nth(position)?.id,
        Err(_) => named(fast)?,
    };
    Some((fast, [charged(first)?, charged(second)?]))
}
