//! Arrays from C, where a null pointer may stand for an empty one.

use core::slice;

use super::board::NULL_POINTER;

/// # Safety
///
/// Unless it is null, `first` must be valid for reading `count` elements during `'a`.
pub unsafe fn borrowed<'a, T>(first: *const T, count: usize) -> Result<&'a [T], u32> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(NULL_POINTER),
        // SAFETY: it is not null, so the caller vouches for it.
        _ => Ok(unsafe { slice::from_raw_parts(first, count) }),
    }
}

/// # Safety
///
/// Unless it is null, `first` must be valid for writing `count` elements during `'a`, and
/// nothing else may use them.
pub unsafe fn borrowed_mut<'a, T>(first: *mut T, count: usize) -> Result<&'a mut [T], u32> {
    match count {
        0 => Ok(&mut []),
        _ if first.is_null() => Err(NULL_POINTER),
        // SAFETY: it is not null, so the caller vouches for it.
        _ => Ok(unsafe { slice::from_raw_parts_mut(first, count) }),
    }
}
