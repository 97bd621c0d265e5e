//! Words for a user, kept as a template and its arguments so that they can be said in any language.

use std::fmt::Display;

use crate::{Language, catalogue, particles, relayed, template};

/// Makes a [`Text`] of an English template and its named arguments.
///
/// ```
/// use sonmat_diagnostics::{Language, text};
///
/// let remedy = text!("did you mean `{name}`?", name = "atk");
/// assert_eq!(remedy.english(), "did you mean `atk`?");
/// assert_eq!(remedy.render(Language::Korean), "혹시 `atk`인가요?");
/// ```
///
/// A bare `name` stands for `name = name`. A placeholder takes no format: pass `format!("{share:.1}")` as its value.
/// A placeholder with no argument does not compile, nor does an argument with no placeholder:
///
/// ```compile_fail
/// let name = "atk";
/// sonmat_diagnostics::text!("did you mean `{name}`?");
/// ```
#[macro_export]
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($template:literal $(,)?) => {{
        // `concat!` keeps the compiler's check from finding arguments among the caller's variables.
        let _ = ::core::format_args!(::core::concat!($template));
        $crate::Text::fixed($template)
    }};
    ($template:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        if false {
            let _ = ::core::format_args!(::core::concat!($template), $($name = ""),+);
        }
        $crate::Text::filled(
            ::core::concat!($template $(, "\0", ::core::stringify!($name))+),
            &[$(&$crate::text!(@value $name $($value)?)),+],
        )
    }};
}

/// A message, or a part of one, made by [`text!`].
///
/// It has no `Display`, so that `format!` cannot turn it into English by accident.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text(Kind);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Fixed(&'static str),
    Filled(Box<Filled>),
    Joined(Box<[Text]>),
    Relayed(Box<str>),
    Verbatim(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Filled {
    /// The template, and then the name of each value after a NUL. As one string, they take less code at each use.
    source: &'static str,
    values: Vec<Text>,
}

/// What can fill a placeholder: a [`Text`], which is translated with the whole, or a name or a number, which is not.
pub trait Argument {
    /// The value as a part of a text.
    fn to_text(&self) -> Text;
}

impl<T: Display> Argument for T {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

impl Argument for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl Argument for &Text {
    fn to_text(&self) -> Text {
        (*self).clone()
    }
}

impl Text {
    #[doc(hidden)]
    #[inline(never)]
    pub const fn fixed(template: &'static str) -> Self {
        Self(Kind::Fixed(template))
    }

    #[doc(hidden)]
    #[inline(never)]
    pub fn filled(source: &'static str, values: &[&dyn Argument]) -> Self {
        let values = values.iter().map(|value| (*value).to_text()).collect();
        Self(Kind::Filled(Box::new(Filled { source, values })))
    }

    /// Words that are the user's own, and so are the same in every language.
    pub fn verbatim(words: impl Display) -> Self {
        Self(Kind::Verbatim(words.to_string()))
    }

    /// Another library's error. The usual ones are translated, and any other stays as it is.
    pub fn relayed(error: impl Display) -> Self {
        Self(Kind::Relayed(error.to_string().into()))
    }

    /// The English of a text that has no arguments.
    pub fn as_fixed(&self) -> Option<&'static str> {
        if let Kind::Fixed(template) = self.0 { Some(template) } else { None }
    }

    /// A list. The separator is punctuation such as `", "`, or a text such as `text!(" or ")`.
    pub fn join(items: impl IntoIterator<Item = impl Argument>, separator: impl Argument) -> Self {
        let parts = items.into_iter().flat_map(|item| [separator.to_text(), item.to_text()]);
        Self(Kind::Joined(parts.skip(1).collect()))
    }

    /// The text in English. Unlike [`Self::render`], this brings no catalogue into the program.
    pub fn english(&self) -> String {
        let mut out = String::new();
        self.write(&Voice { template: |template| template, relayed: str::to_owned }, &mut out);
        out
    }

    /// The text in a language.
    pub fn render(&self, language: Language) -> String {
        match language {
            Language::English => self.english(),
            Language::Korean => {
                let mut out = String::new();
                self.write(
                    &Voice { template: catalogue::korean, relayed: relayed::korean },
                    &mut out,
                );
                particles::settle(out)
            }
        }
    }

    fn write(&self, voice: &Voice, out: &mut String) {
        let (source, values): (_, &[Self]) = match &self.0 {
            Kind::Verbatim(words) => return out.push_str(words),
            Kind::Relayed(words) => return out.push_str(&(voice.relayed)(words)),
            Kind::Joined(parts) => return parts.iter().for_each(|part| part.write(voice, out)),
            Kind::Fixed(template) => (*template, &[]),
            Kind::Filled(filled) => (filled.source, &filled.values),
        };
        let (english, names) = source.split_once('\0').unwrap_or((source, ""));
        template::fill((voice.template)(english), out, &|name, out| {
            let named = names.split('\0').zip(values).find(|(own, _)| *own == name);
            named.into_iter().for_each(|(_, value)| value.write(voice, out));
        });
    }
}

/// A language's translations. These are function pointers, so that only a caller who asks for Korean links it in.
struct Voice {
    template: fn(&'static str) -> &'static str,
    relayed: fn(&str) -> String,
}

/// No words at all, for a part that a message goes without.
impl Default for Text {
    fn default() -> Self {
        Self(Kind::Verbatim(String::new()))
    }
}
