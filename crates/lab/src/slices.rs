//! Small helpers for lists.

use std::hash::Hash;

use indexmap::IndexSet;

/// At most this many of some items, spread evenly over them.
pub(crate) fn sample_evenly<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> + Clone {
    let count = items.len().min(most);
    (0..count).map(move |place| &items[place * items.len() / count])
}

/// The items without repeats, each where it first appears.
pub(crate) fn distinct<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    IndexSet::<T>::from_iter(items).into_iter().collect()
}

/// The first item whose key an earlier item has too.
pub(crate) fn first_repeat<T>(items: &[T], key: impl Fn(&T) -> &str) -> Option<&T> {
    let is_repeat =
        |(place, item): &(usize, &T)| items[..*place].iter().any(|other| key(other) == key(item));
    items.iter().enumerate().find(is_repeat).map(|(_, item)| item)
}
