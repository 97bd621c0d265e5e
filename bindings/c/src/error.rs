//! Failures, as a code to return and a message to keep.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Why a call failed.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Error {
    /// It did not.
    None = 0,
    /// A null pointer, an unknown enumerator, or a number that is out of range.
    BadArgument = 1,
    /// A handle that is zero, has been freed, or is of another type.
    BadHandle = 2,
    /// The count says how much room is needed. Nothing is lost: call again.
    BufferTooSmall = 3,
    /// The pack or the battle has nothing of that name or id.
    NotFound = 4,
    /// Tables, a snapshot, a save, a recording or a reload were refused.
    BadData = 5,
    /// The battle ran into a fault in its pack or setup, and cannot go on until it is reset.
    Fault = 6,
    /// A bug in Sonmat. Free the handle that was in use.
    Panic = 7,
}

pub struct Failure(Error, Cow<'static, CStr>);

pub type Done<T = ()> = Result<T, Failure>;

impl Failure {
    /// Hosts meet this one as their buffers grow, so it must not allocate.
    pub const TOO_SMALL: Self =
        Self(Error::BufferTooSmall, Cow::Borrowed(c"the buffer is too small"));

    pub fn new(error: Error, message: impl Display) -> Self {
        let message = CString::new(message.to_string().replace('\0', "\\0"));
        Self(error, message.unwrap_or_default().into())
    }

    pub fn bad_argument(message: impl Display) -> Self {
        Self::new(Error::BadArgument, message)
    }

    pub fn not_found(message: impl Display) -> Self {
        Self::new(Error::NotFound, message)
    }

    pub fn fault(pack: &sonmat::Pack, fault: &sonmat::Fault) -> Self {
        Self::new(Error::Fault, pack.explain(fault))
    }

    pub fn stop(pack: &sonmat::Pack, stop: sonmat_host::Stop) -> Self {
        match stop {
            sonmat_host::Stop::Fault(fault) => Self::fault(pack, &fault),
            sonmat_host::Stop::Other(diagnostics) => diagnostics.into(),
        }
    }
}

impl From<sonmat::Diagnostics> for Failure {
    fn from(diagnostics: sonmat::Diagnostics) -> Self {
        let is_misuse = diagnostics.iter().all(|found| found.code == "bad-argument");
        Self::new(if is_misuse { Error::BadArgument } else { Error::BadData }, diagnostics)
    }
}

thread_local! {
    static MESSAGE: RefCell<Cow<'static, CStr>> = const { RefCell::new(Cow::Borrowed(c"")) };
}

/// Runs an exported call, and turns its failure or panic into a code.
pub fn guard(work: impl FnOnce() -> Done) -> Error {
    // What a panic leaves half done is behind a lock, which it poisons.
    let Failure(error, message) = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(())) => return Error::None,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            Failure::new(Error::Panic, format!("a bug in Sonmat: {text}"))
        }
    };
    // A C++ destructor can call after the thread's storage has gone.
    let _ = MESSAGE.try_with(|own| own.replace(message));
    error
}

/// The message of this thread's latest failure, in UTF-8. It is never null, and lasts until the next failure.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_last_error() -> *const c_char {
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
