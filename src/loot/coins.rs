//! Sharing a roll's coins among the party.

/// The most names in a party, and the most characters in a name.
pub const MAX_PARTY: usize = 50;
pub const MAX_NAME: usize = 80;

/// Equal shares. What cannot be divided is given to nobody, so the order of the names is no favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub each: u64,
    pub left_over: u64,
}

impl Split {
    /// `None` without coins or without anyone to take them.
    pub fn of(coins: u64, members: usize) -> Option<Self> {
        let members = members as u64;
        (coins > 0 && members > 0).then(|| Self {
            each: coins / members,
            left_over: coins % members,
        })
    }
}

/// The names in a list typed with commas, semicolons or line breaks; `None` past the limits.
pub fn party(list: &str) -> Option<Vec<String>> {
    let names = list.split([',', ';', '\n']).map(str::trim);
    let names: Vec<_> = names
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect();
    let fits = names.iter().all(|name| name.chars().count() <= MAX_NAME);
    (fits && names.len() <= MAX_PARTY).then_some(names)
}
