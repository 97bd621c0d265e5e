//! The objects that handles stand for.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use crate::error::{Done, Error, Failure};

/// One series for all types, never used twice: a stale handle, or one of another type, finds nothing.
static NEXT: AtomicU64 = AtomicU64::new(1);

/// Each object has its own lock, so that battles on different threads do not wait for each other.
pub struct Registry<T> {
    noun: &'static str,
    objects: RwLock<BTreeMap<u64, Arc<Mutex<T>>>>,
}

impl<T> Registry<T> {
    pub const fn new(noun: &'static str) -> Self {
        Self { noun, objects: RwLock::new(BTreeMap::new()) }
    }

    pub fn add(&self, object: T) -> u64 {
        let (handle, object) = (NEXT.fetch_add(1, Ordering::Relaxed), Arc::new(Mutex::new(object)));
        self.objects.write().unwrap_or_else(PoisonError::into_inner).insert(handle, object);
        handle
    }

    pub fn with<R>(&self, handle: u64, work: impl FnOnce(&mut T) -> Done<R>) -> Done<R> {
        let objects = self.objects.read().unwrap_or_else(PoisonError::into_inner);
        let object = objects.get(&handle).cloned().ok_or_else(|| self.stale())?;
        drop(objects);
        let mut object = object.lock().map_err(|_| {
            Failure::new(Error::Panic, format!("an earlier panic broke the {}; free it", self.noun))
        })?;
        work(&mut object)
    }

    /// Two objects at once, which are locked in one order on every thread. It does nothing if they are the same.
    pub fn with_pair(&self, [first, second]: [u64; 2], work: impl FnOnce(&mut T, &mut T)) -> Done {
        if first == second {
            return self.with(first, |_| Ok(()));
        }
        self.with(first.min(second), |lower| {
            self.with(first.max(second), |higher| {
                if first < second {
                    work(lower, higher)
                } else {
                    work(higher, lower)
                };
                Ok(())
            })
        })
    }

    pub fn free(&self, handle: u64) -> Done {
        let mut objects = self.objects.write().unwrap_or_else(PoisonError::into_inner);
        let object = objects.remove(&handle);
        if objects.is_empty() {
            // An emptied map keeps a node, which a host's leak detector would report.
            objects.clear();
        }
        drop(objects);
        object.map(drop).ok_or_else(|| self.stale())
    }

    fn stale(&self) -> Failure {
        let message = format!("the handle is not that of a {}, or it has been freed", self.noun);
        Failure::new(Error::BadHandle, message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::guard;

    #[test]
    fn a_panic_is_an_error_and_breaks_only_its_own_object() {
        let registry = Registry::new("number");
        let (broken, other) = (registry.add(1), registry.add(2));
        assert_eq!(guard(|| registry.with(broken, |_| panic!("on purpose"))), Error::Panic);
        assert_eq!(guard(|| registry.with(broken, |_| Ok(()))), Error::Panic);
        assert_eq!(guard(|| registry.with(other, |_| Ok(()))), Error::None);
        assert_eq!(guard(|| registry.free(broken)), Error::None);
    }
}
