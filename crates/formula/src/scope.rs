/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding<K> {
    /// A value known when compiling.
    Constant(f64),
    /// A value that the host supplies on each run.
    Input(K),
}

/// The names that a formula may use.
pub trait Scope {
    /// What the host is asked for when the formula runs.
    type Key: Copy + PartialEq;

    /// The meaning of a name, dots included, such as `a.atk`.
    fn bind(&mut self, name: &str) -> Option<Binding<Self::Key>>;

    /// Every name, for suggestions.
    fn names(&self) -> Vec<String>;

    /// Whether `chance` and `random` may be used.
    fn may_roll(&self) -> bool {
        false
    }

    /// The number that stands for a quoted text, in scopes that have texts to compare.
    fn text(&mut self, _text: &str) -> Option<f64> {
        None
    }

    /// Whether an input changes so seldom that the host keeps it loaded, and prepares the program again when it does.
    fn is_steady(&self, _: Self::Key) -> bool {
        false
    }
}
