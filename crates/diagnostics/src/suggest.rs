use crate::{Text, text};

/// The most names that a remedy lists when none is close.
const LISTED: usize = 12;

/// The name most likely meant by `typed`, if any is close. Case is ignored.
pub fn nearest<S: AsRef<str>>(typed: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    let typed = typed.to_lowercase();
    // One syllable of Hangul can be a whole word, so a slip must leave something in common.
    let length = typed.chars().count();
    let allowed = (length / 3).clamp(usize::from(length > 2 || typed.is_ascii()), 4);
    names
        .into_iter()
        .map(|name| (strsim::osa_distance(&typed, &name.as_ref().to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

/// A remedy for an unknown name: the nearest one, or else the choices.
pub fn suggest<S: AsRef<str>>(typed: &str, names: impl IntoIterator<Item = S>) -> Text {
    let names: Vec<S> = names.into_iter().collect();
    if let Some(name) = nearest(typed, &names) {
        return text!("did you mean `{name}`?", name = name.as_ref());
    }
    let listed: Vec<String> =
        names.iter().take(LISTED).map(|name| format!("`{}`", name.as_ref())).collect();
    match names.len() {
        0 => text!("none is defined yet: add it, or remove the reference"),
        count if count > LISTED => {
            text!(
                "use one of {list} and {more} more",
                list = listed.join(", "),
                more = count - LISTED
            )
        }
        _ => text!("use one of {list}", list = listed.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swap_of_two_letters_is_one_slip() {
        assert_eq!(nearest("akt", ["def", "atk"]), Some("atk"));
        assert_eq!(nearest("ATK", ["def", "atk"]), Some("atk"));
    }

    #[test]
    fn a_distant_name_gets_the_choices() {
        assert_eq!(suggest("wizard", ["hero", "ogre"]).english(), "use one of `hero`, `ogre`");
    }
}
