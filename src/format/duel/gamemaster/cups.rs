//! The `cups` and `formats` lists. A cup that cannot be read is left out, and the rest is kept.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Findings, Text};
use crate::duel::data::{Criterion, Cup, Fault, Filter, MAX_CUPS, Problem};
use crate::duel::stats::Level;
use crate::duel::types::Type;

/// A cup as it is offered in one league.
#[derive(Deserialize)]
pub(super) struct Format<'a> {
    #[serde(borrow)]
    cup: Option<Text<'a>>,
    title: Option<Text<'a>>,
    cp: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    name: String,
    title: Option<String>,
    league: Option<u32>,
    level_cap: Option<Level>,
    #[serde(borrow, default)]
    include: Vec<Rule<'a>>,
    #[serde(default)]
    exclude: Vec<Rule<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Rule<'a> {
    #[serde(borrow)]
    filter_type: Text<'a>,
    values: &'a RawValue,
    #[serde(default)]
    leagues: Vec<u32>,
    include_shadows: Option<serde_json::Value>,
}

fn parse<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}

pub(super) fn list(json: Option<&RawValue>, formats: &[Format], found: &mut Findings) -> Vec<Cup> {
    let Some(json) = json else {
        return Vec::new();
    };
    let Some(entries) = parse::<Vec<&RawValue>>(json) else {
        return by_type(parse(json).unwrap_or_default());
    };
    let mut cups = Vec::new();
    // One past the limit is enough for validation to refuse the file.
    for (at, entry) in entries.into_iter().enumerate().take(MAX_CUPS + 1) {
        let entry = parse::<Entry>(entry);
        match entry.as_ref().and_then(|entry| entry.convert(formats)) {
            Some(cup) => cups.push(cup),
            None => {
                let name = entry.map_or(at.to_string(), |entry| entry.name);
                let problem = Problem::at("cups", &name, "filters", Fault::Unsupported);
                found.ignored.push(problem);
            }
        }
    }
    cups
}

/// In 2019 a cup was a name and the types that it allowed.
fn by_type(cups: BTreeMap<String, Vec<Type>>) -> Vec<Cup> {
    let cup = |(id, types): (String, Vec<Type>)| Cup {
        title: id.clone(),
        id,
        cp_cap: None,
        level_cap: None,
        include: Vec::from_iter((!types.is_empty()).then_some(Filter {
            criterion: Criterion::Types(types),
            leagues: Vec::new(),
        })),
        exclude: Vec::new(),
    };
    cups.into_iter().map(cup).collect()
}

impl Entry<'_> {
    fn convert(&self, formats: &[Format]) -> Option<Cup> {
        let is_own = |format: &&Format| format.cup.as_deref() == Some(&self.name);
        let format = formats.iter().find(is_own);
        let title = format.and_then(|format| format.title.as_deref());
        let filters = |rules: &[Rule]| rules.iter().map(Rule::convert).collect::<Option<_>>();
        Some(Cup {
            id: self.name.clone(),
            title: (title.or(self.title.as_deref()).unwrap_or(&self.name)).to_owned(),
            cp_cap: format.and_then(|format| format.cp).or(self.league),
            level_cap: self.level_cap,
            include: filters(&self.include)?,
            exclude: filters(&self.exclude)?,
        })
    }
}

impl Rule<'_> {
    fn convert(&self) -> Option<Filter> {
        let criterion = match &*self.filter_type {
            "type" => Criterion::Types(parse(self.values)?),
            "tag" => Criterion::Tags(parse(self.values)?),
            "id" => Criterion::Ids(self.with_shadows(parse(self.values)?)),
            "evolution" => Criterion::Evolutions(parse(self.values)?),
            "dex" => parse(self.values).map(|(first, last)| Criterion::Dex(first, last))?,
            _ => return None,
        };
        let leagues = self.leagues.clone();
        Some(Filter { criterion, leagues })
    }

    fn with_shadows(&self, ids: Vec<String>) -> Vec<String> {
        let flag = self.include_shadows.as_ref();
        if !flag.is_some_and(|flag| flag == true || flag == 1) {
            return ids;
        }
        let both = |id: String| [format!("{id}_shadow"), id];
        ids.into_iter().flat_map(both).collect()
    }
}
