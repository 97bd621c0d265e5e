//! The components of a gameplay effect, which are objects of their own within its defaults.

use serde_json::Value;

/// How the name of each one's class ends.
pub(crate) const COMPONENT: &str = "GameplayEffectComponent";

/// Makes each component a field that is named as its class, so that it is inherited as any other.
pub(super) fn with_components(
    mut fields: Value,
    inner: impl IntoIterator<Item = (String, Value)>,
) -> Value {
    if let Value::Object(own) = &mut fields {
        own.extend(inner.into_iter().filter(|(class, _)| class.ends_with(COMPONENT)));
    }
    fields
}
