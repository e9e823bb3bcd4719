//! This checkout against another revision of the library, taking turns in one program.
//!
//! `benches/race` supplies the other as the crate `revision`. Without it the checkout
//! races itself, which shows how far a ratio strays by chance.

use std::time::Duration;

use crate::measure::race_for;
use crate::print::{figure, header, label, ratio, row};
use crate::suite::Case;

const BUDGET: Duration = Duration::from_millis(600);

/// Makes a case, and a checksum of its answers.
type Maker = Box<dyn Fn() -> (Case, u64)>;

mod checkout {
    use knight_distance as library;

    include!("revision_cases.rs");
}

mod other {
    #[cfg(not(revision))]
    use knight_distance as library;
    #[cfg(revision)]
    use revision as library;

    include!("revision_cases.rs");
}

/// Races the work whose name contains `filter`.
pub fn report(filter: &str) -> Result<(), String> {
    let all = checkout::all().into_iter().zip(other::all());
    let named = all.map(|((function, input, ours), (_, _, theirs))| {
        (format!("{}, {input}", label(function)), ours, theirs)
    });
    let chosen: Vec<_> =
        named.filter(|(name, ..)| name.replace('`', "").contains(filter)).collect();
    if chosen.is_empty() {
        return Err(format!(
            "no row's name contains {filter:?}; try a function, such as \"Board::distance\""
        ));
    }
    header("Work", ["this checkout, ns", "the revision, ns", "ratio"]);
    for (name, ours, theirs) in chosen {
        let ((ours, our_sum), (theirs, their_sum)) = (ours(), theirs());
        let warning = if our_sum == their_sum { "" } else { " **(the answers differ)**" };
        let race = race_for(BUDGET, vec![ours, theirs]);
        let (ours, theirs) = (race[0].1, race[1].1);
        row(&(name + warning), [figure(ours), figure(theirs), ratio(ours / theirs)]);
    }
    Ok(())
}
