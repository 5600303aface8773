//! A ranking as CSV.

use super::group_text;
use crate::duel::field::ranking::Ranking;
use crate::duel::field::role::Role;
use crate::duel::field::round_robin::Matchup;
use crate::format::cells;

const HEADER: [&str; 13] = [
    "rank",
    "species",
    "score",
    "fast",
    "charged1",
    "charged2",
    "lead",
    "closer",
    "attacker",
    "switch",
    "charger",
    "best_matchups",
    "counters",
];

/// The columns of a table that make up a line of a group.
const GROUP_COLUMNS: [&str; 8] = [
    "species", "fast", "charged1", "charged2", "level", "iv_atk", "iv_def", "iv_hp",
];

/// In order of score, in that role or overall.
pub fn write(ranking: &Ranking, role: Option<Role>) -> String {
    let names = |matchups: &[Matchup]| {
        let opponents = matchups
            .iter()
            .map(|it| &ranking.0[usize::from(it.opponent)]);
        let labels: Vec<_> = opponents.map(|it| it.member.label()).collect();
        labels.join(" ")
    };
    let rows = (1_u32..).zip(ranking.order(role)).map(|(rank, at)| {
        let ranked = &ranking.0[at];
        let score = |role| format!("{:.2}", ranked.score(role));
        let moves = ranked.member.moves;
        let moves = moves.map_or([None; 3], |it| {
            [Some(it.fast), it.charged[0], it.charged[1]]
        });
        let showing = ranked.showing(role);
        let mut row = vec![rank.to_string(), ranked.member.label(), score(role)];
        row.extend(moves.map(|id| id.map(String::from).unwrap_or_default()));
        row.extend(Role::ALL.map(Some).map(score));
        row.extend([names(&showing.wins), names(&showing.counters)]);
        row
    });
    cells::to_csv([HEADER.map(String::from).to_vec()].into_iter().chain(rows))
}

/// A table with named columns as a group, line for line. Any other text is a group already.
pub fn as_group(text: String) -> String {
    let names = |line: &str| -> Vec<String> {
        let fields = group_text::fields(line).into_iter();
        fields.map(str::to_lowercase).collect()
    };
    let is_header = |line: &&str| names(line).iter().any(|name| name == GROUP_COLUMNS[0]);
    let Some(start) = text.lines().position(|line| is_header(&line)) else {
        return text;
    };
    let header = names(text.lines().nth(start).unwrap_or_default());
    let columns = GROUP_COLUMNS.map(|wanted| header.iter().position(|name| name == wanted));
    let lines = text.lines().skip(start + 1).map(|line| {
        let fields = group_text::fields(line);
        let field = |column: Option<usize>| fields.get(column?).copied();
        columns
            .map(|column| field(column).unwrap_or_default())
            .join(";")
            + "\n"
    });
    "\n".repeat(start + 1) + &lines.collect::<String>()
}
