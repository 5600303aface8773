//! A ranking as CSV.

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
