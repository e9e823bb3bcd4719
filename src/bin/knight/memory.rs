//! Large allocations, which are refused with their size where `vec!` would abort.

use std::hint::black_box;

/// Refuses to go on unless so many bytes are free. `purpose` says what needs them.
pub fn check(bytes: usize, purpose: &str) -> Result<(), String> {
    let mut trial = Vec::<u8>::new();
    let is_free = trial.try_reserve_exact(bytes).is_ok();
    drop(black_box(trial));
    if is_free { Ok(()) } else { Err(shortage(bytes, purpose)) }
}

pub fn shortage(bytes: usize, purpose: &str) -> String {
    format!("out of memory: {purpose} needs {} MiB", bytes.div_ceil(1 << 20))
}

/// `length` default values.
pub fn zeroed<T: Clone + Default>(length: usize, purpose: &str) -> Result<Vec<T>, String> {
    // Only `vec!` gets zeroes without touching them, and it cannot fail gracefully.
    check(length.saturating_mul(size_of::<T>()), purpose)?;
    Ok(vec![T::default(); length])
}
