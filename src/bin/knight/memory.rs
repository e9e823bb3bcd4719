//! Large allocations, which are refused with their size where `vec!` would abort.

use std::hint::black_box;

/// `length` default values. `purpose` says what needs them.
pub fn zeroed<T: Clone + Default>(length: usize, purpose: &str) -> Result<Vec<T>, String> {
    // Only `vec!` gets zeroes without touching them, and it cannot fail gracefully. So the
    // same amount is asked for first, and given back.
    let mut trial = Vec::<T>::new();
    if trial.try_reserve_exact(length).is_err() {
        let mebibytes = length.saturating_mul(size_of::<T>()).div_ceil(1 << 20);
        return Err(format!("out of memory: {purpose} needs {mebibytes} MiB"));
    }
    drop(black_box(trial));
    Ok(vec![T::default(); length])
}
