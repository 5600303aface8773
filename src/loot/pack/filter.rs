//! Which items something admits.

/// Every condition must hold. The default admits everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Class ids; empty for every class.
    pub classes: Vec<String>,
    /// An item needs one of these tags; empty for any item.
    pub tags: Vec<String>,
    /// An item may have none of these tags.
    pub barred_tags: Vec<String>,
    pub no_perishable: bool,
    pub no_edible: bool,
    /// The lowest index admitted.
    pub rarest: Option<u32>,
    /// The highest index admitted.
    pub commonest: Option<u32>,
    /// Item ids.
    pub excluded: Vec<String>,
}
