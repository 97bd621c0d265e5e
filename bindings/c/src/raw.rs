//! The caller's pointers and enumerators. All of the crate's unsafe blocks are here.
//!
//! Only a foreign caller can make one of these, and the header has it promise that a pointer is null, or is valid during
//! the call for one value or for the length beside it.

use std::ffi::{CStr, c_char};
use std::marker::PhantomData;

use crate::error::{Done, Error, Failure, guard};

fn null(name: &str) -> Failure {
    Failure::bad_argument(format!("`{name}` is null"))
}

/// `const char *`
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    pub fn read(&self, name: &str) -> Done<&str> {
        if self.0.is_null() {
            return Err(null(name));
        }
        // SAFETY: it is not null, so the caller has promised a terminated string.
        let text = unsafe { CStr::from_ptr(self.0) };
        text.to_str().map_err(|_| Failure::bad_argument(format!("`{name}` is not UTF-8")))
    }
}

/// `const T *`, for a `T` of which any bits are a value.
#[repr(transparent)]
pub struct In<T>(*const T);

impl<T> In<T> {
    /// One value, or none for null.
    pub fn optional(&self, name: &str) -> Done<Option<T>>
    where
        T: Copy,
    {
        Ok(self.read(usize::from(!self.0.is_null()), name)?.first().copied())
    }

    pub fn read(&self, length: usize, name: &str) -> Done<&[T]> {
        match length {
            0 => Ok(&[]),
            _ if self.0.is_null() => Err(null(name)),
            _ if !self.0.is_aligned() || length > isize::MAX as usize / size_of::<T>() => {
                Err(Failure::bad_argument(format!("`{name}` cannot be an array of {length}")))
            }
            // SAFETY: it is aligned and not null, and the caller has promised `length` values.
            _ => Ok(unsafe { std::slice::from_raw_parts(self.0, length) }),
        }
    }
}

/// `T *`. No reference is ever made of it, so it may be uninitialised or overlap another.
#[repr(transparent)]
pub struct Out<T>(*mut T);

impl<T> Out<T> {
    /// Runs an exported call that has one result. It does no work if the pointer is null, and a failure leaves zero there.
    pub fn give(self, work: impl FnOnce() -> Done<T>) -> Error
    where
        T: Default,
    {
        guard(|| {
            let result = self.buffer(1, "result")?;
            result.put(0, T::default());
            result.put(0, work()?);
            Ok(())
        })
    }

    pub fn buffer(self, capacity: usize, name: &str) -> Done<Buffer<T>> {
        if self.0.is_null() && capacity > 0 {
            return Err(null(name));
        }
        Ok(Buffer { start: self.0, capacity })
    }
}

pub struct Buffer<T> {
    start: *mut T,
    capacity: usize,
}

impl<T> Buffer<T> {
    /// Does nothing past the end.
    pub fn put(&self, index: usize, value: T) {
        if index < self.capacity {
            // SAFETY: with any capacity it is not null, and the caller has promised room for that many.
            unsafe { self.start.add(index).write_unaligned(value) }
        }
    }
}

/// Counts on past the end of its buffer, to tell the caller how much room it needs.
pub struct List<T> {
    items: Buffer<T>,
    count: Buffer<usize>,
    pub total: usize,
}

impl<T> List<T> {
    pub fn new(items: Out<T>, capacity: usize, count: Out<usize>) -> Done<Self> {
        let count = count.buffer(1, "count")?;
        count.put(0, 0);
        Ok(Self { items: items.buffer(capacity, "buffer")?, count, total: 0 })
    }

    pub fn push(&mut self, item: T) {
        self.items.put(self.total, item);
        self.total += 1;
    }

    pub fn finish(self) -> Done {
        self.count.put(0, self.total);
        if self.total > self.items.capacity { Err(Failure::TOO_SMALL) } else { Ok(()) }
    }
}

/// Runs an exported call that returns a list. `work` pushes each item.
pub fn list<T>(
    items: Out<T>,
    capacity: usize,
    count: Out<usize>,
    work: impl FnOnce(&mut dyn FnMut(T)) -> Done,
) -> Error {
    guard(|| {
        let mut list = List::new(items, capacity, count)?;
        work(&mut |item| list.push(item))?;
        list.finish()
    })
}

/// Runs an exported call that returns a text. One that does not fit leaves an empty string, never an unterminated one.
pub fn text(
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
    work: impl FnOnce(&mut dyn FnMut(&str)) -> Done,
) -> Error {
    let start = Out(buffer.0);
    let error = list(buffer, capacity, size, |push| {
        work(&mut |text| text.bytes().for_each(|byte| push(byte as c_char)))?;
        push(0);
        Ok(())
    });
    if let Some(start) = start.buffer(capacity, "buffer").ok().filter(|_| error != Error::None) {
        start.put(0, 0);
    }
    error
}

/// An enumerator as C passes it, which may be any number.
#[repr(transparent)]
pub struct Code<E>(u32, PhantomData<E>);

impl<E: TryFrom<u32>> Code<E> {
    pub fn read(&self, name: &str) -> Done<E> {
        let unknown = |_| Failure::bad_argument(format!("{} is not a known `{name}`", self.0));
        E::try_from(self.0).map_err(unknown)
    }
}
