use locanda::format::cells::{guard, to_csv, unguard};
use proptest::prelude::*;

#[test]
fn formulas_are_exported_as_text() {
    let csv = to_csv([["=1+1", "@x", "a,b", "l'elmo", "12"]]);
    assert_eq!(csv, "'=1+1,'@x,\"a,b\",l'elmo,12\n");
}

proptest! {
    #![proptest_config(crate::support::seeded(2000))]

    #[test]
    fn guarding_is_safe_and_reversible(text in "['=+@ \ta-]{0,5}") {
        let cell = guard(&text);
        prop_assert!(!cell.trim_start().starts_with(['=', '+', '-', '@']));
        prop_assert_eq!(unguard(&cell), text.as_str());
    }
}
