//! What cannot happen.
//!
//! The library never panics, so where it knows that an index is in range, it still asks, and goes
//! on as best it can if not. That alone would turn a fault of ours into a quiet wrong answer.

/// Passes on a value that is always there. A debug build asserts that, at no cost to any other.
#[inline(always)]
#[expect(clippy::inline_always, reason = "it must leave no trace in optimised code")]
#[cfg_attr(debug_assertions, track_caller)]
pub const fn surely<T>(value: Option<T>) -> Option<T> {
    debug_assert!(value.is_some(), "an invariant of knight-distance is broken");
    value
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "invariant"]
fn a_missing_value_stops_a_debug_build() {
    surely(None::<()>);
}
