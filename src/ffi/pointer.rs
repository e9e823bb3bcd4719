//! Pointers from C. Each function turns a null one into its code, unless it is an empty array.

use core::mem::MaybeUninit;
use core::slice;

use super::code::{NULL_POINTER, status};

/// A copy of an argument.
///
/// # Safety
///
/// `argument` must be null, or valid for reading.
#[inline]
pub unsafe fn read<T: Copy>(argument: *const T) -> Result<T, u32> {
    // SAFETY: the caller vouches for it, and the borrow ends here.
    unsafe { argument.as_ref() }.copied().ok_or(NULL_POINTER)
}

/// Writes a result and returns 0, or returns its code.
///
/// # Safety
///
/// `out` must be null, or valid for writing.
#[inline]
pub unsafe fn deliver<T>(out: *mut T, result: impl FnOnce() -> Result<T, u32>) -> u32 {
    if out.is_null() {
        return NULL_POINTER;
    }
    // SAFETY: it is not null, so the caller vouches for it. Every input has been read by now.
    status(|| result().map(|value| unsafe { out.write_unaligned(value) }))
}

/// # Safety
///
/// Unless it is null, `first` must be valid for reading `count` elements during `'a`.
pub unsafe fn input<'a, T>(first: *const T, count: usize) -> Result<&'a [T], u32> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(NULL_POINTER),
        // SAFETY: it is not null, so the caller vouches for it.
        _ => Ok(unsafe { slice::from_raw_parts(first, count) }),
    }
}

/// An array that C need not have initialised.
///
/// # Safety
///
/// Unless it is null, `first` must be valid for writing `count` words during `'a`, and
/// nothing else may use them.
pub unsafe fn output<'a>(first: *mut u32, count: usize) -> Result<&'a mut [MaybeUninit<u32>], u32> {
    match count {
        0 => Ok(&mut []),
        _ if first.is_null() => Err(NULL_POINTER),
        // SAFETY: it is not null, so the caller vouches for it.
        _ => Ok(unsafe { slice::from_raw_parts_mut(first.cast(), count) }),
    }
}

/// Makes memory from C fit to be read.
pub fn zeroed(words: &mut [MaybeUninit<u32>]) -> &mut [u32] {
    words.fill(MaybeUninit::new(0));
    // SAFETY: every word has just been initialised.
    unsafe { slice::from_raw_parts_mut(words.as_mut_ptr().cast(), words.len()) }
}
