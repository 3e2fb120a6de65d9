//! The caller's memory: its strings, structs and buffers.

use std::borrow::Cow;
use std::ffi::{CStr, c_char, c_int};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::{io, ptr, slice};

use serde::Serialize;

use crate::structs::gua_text_t;

/// The bytes of a C string; none for null.
///
/// # Safety
/// `string` is null, or terminated and alive for `'a`.
#[inline]
pub unsafe fn c_bytes<'a>(string: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: the caller's promise.
    (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) }.to_bytes())
}

/// A C string as text; none for null. Bytes that are not UTF-8 become U+FFFD.
///
/// # Safety
/// As for [`c_bytes`].
pub unsafe fn c_text<'a>(string: *const c_char) -> Option<Cow<'a, str>> {
    // SAFETY: the caller's promise.
    unsafe { c_bytes(string) }.map(String::from_utf8_lossy)
}

/// [`c_text`] for a member that is absent if it is null or empty.
///
/// # Safety
/// As for [`c_bytes`].
pub unsafe fn c_filled(string: *const c_char) -> Option<String> {
    // SAFETY: the caller's promise.
    unsafe { c_text(string) }.filter(|text| !text.is_empty()).map(String::from)
}

/// An array of C strings; none if one of them is null.
///
/// # Safety
/// As for [`array`] and [`c_bytes`].
pub unsafe fn c_texts(strings: *const *const c_char, count: u32) -> Option<Vec<String>> {
    // SAFETY: the caller's promise.
    unsafe {
        array(strings, count as usize)?.iter().map(|&it| c_text(it).map(String::from)).collect()
    }
}

impl gua_text_t {
    /// # Safety
    /// `data` is null, or points at `size` bytes that are alive for `'a`.
    #[inline]
    pub(crate) unsafe fn bytes<'a>(self) -> Option<&'a [u8]> {
        // SAFETY: the caller's promise.
        (!self.data.is_null()).then(|| unsafe { slice::from_raw_parts(self.data, self.size) })
    }

    /// Empty if absent. Bytes that are not UTF-8 become U+FFFD.
    ///
    /// # Safety
    /// As for [`Self::bytes`].
    pub(crate) unsafe fn owned(self) -> String {
        // SAFETY: the caller's promise.
        String::from_utf8_lossy(unsafe { self.bytes() }.unwrap_or_default()).into_owned()
    }
}

/// The fault of a node or object with a struct that [`covers`] refuses.
pub const SHORT_STRUCT: &str = "has a nested struct whose struct_size is too small";

/// Whether a nested struct's `struct_size` covers it.
#[inline]
pub fn covers<T>(struct_size: u32, _nested: &T) -> bool {
    struct_size as usize >= size_of::<T>()
}

/// The `struct_size` that the caller set; 0 for null.
///
/// # Safety
/// `sized` is null, or points at a struct that begins with `struct_size` and is that large.
#[inline]
pub unsafe fn declared_size<T>(sized: *const T) -> usize {
    // SAFETY: the caller's promise.
    unsafe { sized.cast::<u32>().as_ref() }.map_or(0, |&size| size as usize)
}

/// An input struct; none if it is null or too short.
///
/// # Safety
/// As for [`declared_size`], and the struct is alive for `'a`.
#[inline]
pub unsafe fn input<'a, T>(sized: *const T) -> Option<&'a T> {
    // SAFETY: the caller's promise, and the reference is made only if all of `T` is there.
    unsafe { (declared_size(sized) >= size_of::<T>()).then(|| &*sized) }
}

/// An input array; none if it is null but not empty.
///
/// # Safety
/// `start` is null, or points at `count` items that are alive for `'a`.
#[inline]
pub unsafe fn array<'a, T>(start: *const T, count: usize) -> Option<&'a [T]> {
    if start.is_null() {
        return (count == 0).then_some(&[]);
    }
    // SAFETY: the caller's promise.
    Some(unsafe { slice::from_raw_parts(start, count) })
}

/// A place for a result that has no `struct_size`; none for null.
///
/// # Safety
/// `place` is null, or writable for `'a`.
pub unsafe fn slot<'a, T>(place: *mut T) -> Option<&'a mut MaybeUninit<T>> {
    // SAFETY: the caller's promise.
    unsafe { place.cast::<MaybeUninit<T>>().as_mut() }
}

/// A struct for the runtime to fill. Only its `struct_size` need be initialized.
pub struct Output<'a, T> {
    start: *mut u8,
    size: usize,
    memory: PhantomData<&'a mut T>,
}

impl<T> Output<'_, T> {
    /// None if the struct is null or too short.
    ///
    /// # Safety
    /// As for [`declared_size`], and the struct is writable while the result lives.
    pub unsafe fn new(sized: *mut T) -> Option<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::at_least(size_of::<T>(), sized) }
    }

    /// For a struct that has grown, and may come in an older size.
    ///
    /// # Safety
    /// As for [`Self::new`].
    pub unsafe fn at_least(least: usize, sized: *mut T) -> Option<Self> {
        // SAFETY: the caller's promise.
        let size = unsafe { declared_size(sized) }.min(size_of::<T>());
        (size >= least).then_some(Self { start: sized.cast(), size, memory: PhantomData })
    }

    /// Writes as much of `value` as the caller has room for. Its `struct_size` stays as it was.
    pub fn fill(self, value: &T) {
        let skipped = size_of::<u32>();
        // SAFETY: both structs have at least `size` bytes, and `value` is the runtime's own.
        unsafe {
            let members = ptr::from_ref(value).cast::<u8>().add(skipped);
            ptr::copy_nonoverlapping(members, self.start.add(skipped), self.size - skipped);
        }
    }
}

/// Text in an inline buffer; none if the caller would not read all of it back.
pub fn inline<const SIZE: usize>(text: &str) -> Option<[c_char; SIZE]> {
    let mut buffer = [0; SIZE];
    buffer.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte as c_char);
    fits(text, SIZE).then_some(buffer)
}

/// Whether a C string of `size` bytes can hold all of `text`.
pub fn fits(text: &str, size: usize) -> bool {
    text.len() < size && !text.contains('\0')
}

/// A buffer for text. It takes what fits, is always terminated, and counts what was needed.
pub struct Buffer<'a> {
    start: *mut u8,
    size: usize,
    length: usize,
    memory: PhantomData<&'a mut [u8]>,
}

impl Buffer<'_> {
    /// # Safety
    /// `start` is null, or `size` bytes are writable there while the result lives.
    pub unsafe fn new(start: *mut c_char, size: c_int) -> Self {
        let size = usize::try_from(size).ok().filter(|_| !start.is_null()).unwrap_or(0);
        let mut buffer = Self { start: start.cast(), size, length: 0, memory: PhantomData };
        buffer.terminate();
        buffer
    }

    /// The size, with room for the terminator.
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn push(&mut self, piece: &[u8]) {
        let fitting = piece.len().min(self.size.saturating_sub(self.length));
        if fitting > 0 {
            // SAFETY: `length + fitting` is within `size`, and `piece` is the runtime's own.
            unsafe {
                ptr::copy_nonoverlapping(piece.as_ptr(), self.start.add(self.length), fitting)
            }
        }
        self.length += piece.len();
    }

    /// The bytes needed, with the terminator; none if an `int` cannot say.
    pub fn finish(mut self) -> Option<c_int> {
        self.terminate();
        c_int::try_from(self.length + 1).ok()
    }

    pub fn text(mut self, text: &str) -> Option<c_int> {
        self.push(text.as_bytes());
        self.finish()
    }

    pub fn json(mut self, document: &impl Serialize) -> Option<c_int> {
        serde_json::to_writer(&mut self, document).ok()?;
        self.finish()
    }

    /// For a document that is given up only once the caller has all of it.
    pub fn whole_json(self, document: &impl Serialize) -> Option<Copied> {
        let size = self.size;
        self.json(document).map(|needed| Copied { needed, is_whole: needed as usize <= size })
    }

    fn terminate(&mut self) {
        if let Some(last) = self.size.checked_sub(1) {
            // SAFETY: the index is below `size`.
            unsafe { self.start.add(self.length.min(last)).write(0) }
        }
    }
}

/// What came of [`Buffer::whole_json`].
pub struct Copied {
    pub needed: c_int,
    pub is_whole: bool,
}

impl io::Write for Buffer<'_> {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.push(piece);
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
