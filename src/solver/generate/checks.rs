//! The facts that the solver rests on. A false one fails the build.
//!
//! `src/guide/method.md` shows how they add up to a proof for every board.

use super::layout::{CLEARANCE, REACH, Room};
use super::placement::{Bfs, Placement, residuals};

type Check = fn(Bfs, Placement) -> bool;

/// Checks each assumption on every offset of every window.
pub fn assumptions(search: Bfs) -> Result<(), String> {
    let checks: [(&str, Check); 3] = [
        ("clipping_loses_nothing", clipping_loses_nothing),
        ("rim_and_residuals_meet_the_bound", rim_and_residuals_meet_the_bound),
        ("roomy_boards_differ_only_in_corners", roomy_boards_differ_only_in_corners),
    ];
    checks.into_iter().try_for_each(|(name, check)| {
        match Placement::all().find(|&placement| !placement.on_strip() && !check(search, placement))
        {
            Some(placement) => Err(format!("{name} is false for {placement:?}")),
            None => Ok(()),
        }
    })
}

/// More room than a clipped clearance shortens no route and opens none.
fn clipping_loses_nothing(search: Bfs, placement: Placement) -> bool {
    match search(placement) {
        // Half of a route's moves lead out and half lead back, two squares at
        // most each, so no shorter route strays as many as `moves` squares.
        Some(moves) => search(placement.unclipped(CLEARANCE.max(moves).into())) == Some(moves),
        // No such bound holds here, so nothing may have been clipped.
        None => placement.unclipped(Room::CLEARANCES) == placement,
    }
}

/// Wherever a greedy walk can enter the window, and wherever a bulk reduction
/// can end, the distance is the least conceivable, whatever the edges.
fn rim_and_residuals_meet_the_bound(search: Bfs, placement: Placement) -> bool {
    let on_rim = placement.long + 2 > REACH.into();
    let is_residual = residuals().any(|residual| residual.near() == placement.near());
    !(on_rim || is_residual) || search(placement).map(u32::from) == Some(placement.bound())
}

/// The shortcut for roomy boards is exact.
fn roomy_boards_differ_only_in_corners(search: Bfs, placement: Placement) -> bool {
    if !placement.fits_roomy_board() {
        return true;
    }
    let (moves, open) =
        (search(placement), search(Placement::open(placement.long, placement.short)));
    let cornered = (placement.long, placement.short) == (1, 1) && placement.touches_corner();
    moves.is_some() && (moves != open) == cornered
}
