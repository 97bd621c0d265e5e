//! Texts and diagnostics, in both languages.

use sonmat_diagnostics::Language::{English, Korean};
use sonmat_diagnostics::{Diagnostic, Diagnostics, Place, Severity, Text, suggest, text};

fn unknown_stat(name: &str) -> Diagnostic {
    let message = text!("there is no {noun} `{name}`", noun = text!("stat"), name);
    Diagnostic::new(
        Severity::Error,
        "unknown-reference",
        Place::default(),
        message,
        suggest(name, ["atk"]),
    )
}

#[test]
fn a_diagnostic_goes_to_korean_and_back() {
    let mut found = Diagnostics::from(unknown_stat("akt"));
    assert_eq!(found.to_string(), "there is no stat `akt`; did you mean `atk`?");
    found.translate(Korean);
    assert_eq!(found.to_string(), "스탯 `akt`이(가) 없습니다; 혹시 `atk`인가요?");
    found.translate(English);
    assert_eq!(found[0], unknown_stat("akt"));
}

#[test]
fn a_reworded_diagnostic_keeps_its_new_words_in_korean() {
    let mut found = unknown_stat("akt");
    let message =
        text!("`{id}` is not ranked: {message}", id = "마법사", message = found.message_text());
    found.reword(message, text!("fix that error"));
    assert_eq!(found.message, "`마법사` is not ranked: there is no stat `akt`");
    found.translate(Korean);
    assert_eq!(found.message, "`마법사`를 순위에서 제외했습니다: 스탯 `akt`이(가) 없습니다");
    assert_eq!(found.remedy, "그 오류를 먼저 고치세요");
}

#[test]
fn a_name_is_never_translated_nor_read_as_a_template() {
    assert_eq!(unknown_stat("skill").message_text().render(Korean), "스탯 `skill`이(가) 없습니다");
    assert_eq!(unknown_stat("{noun}}").message, "there is no stat `{noun}}`");
    assert_eq!(Text::verbatim("a number").render(Korean), "a number");
}

#[test]
fn a_doubled_brace_stands_for_itself() {
    let remedy = text!("for the field, write \"{{{text}}}\"", text = "Attack");
    assert_eq!(remedy.english(), "for the field, write \"{Attack}\"");
    assert_eq!(remedy.render(Korean), "필드의 값을 쓰려면 \"{Attack}\"처럼 중괄호로 감싸세요");
}

#[test]
fn a_list_translates_its_items_and_its_separator() {
    let list = Text::join([text!("unit"), text!("team")], text!(" or "));
    assert_eq!([list.english(), list.render(Korean)], ["unit or team", "유닛 또는 팀"]);
}

#[test]
fn a_particle_fits_the_hangul_before_it() {
    let say = |name: &str| text!("{name}이(가) {name}(으)로", name).render(Korean);
    assert_eq!(say("오크"), "오크가 오크로");
    assert_eq!(say("`슬라임`"), "`슬라임`이 `슬라임`으로");
    assert_eq!(say("트롤"), "트롤이 트롤로");
    assert_eq!(say("orc"), "orc이(가) orc(으)로");
}

#[test]
fn a_librarys_usual_errors_are_translated_and_others_kept() {
    let korean = |said: &str| Text::relayed(said).render(Korean);
    assert_eq!(
        korean("invalid type: integer `3`, expected a string"),
        "문자열이 와야 할 자리에 정수 `3`이(가) 있습니다"
    );
    assert_eq!(
        korean("EOF while parsing a list at line 2 column 7"),
        "목록을 읽는 도중에 파일이 끝났습니다(2번째 줄 7번째 글자)"
    );
    assert_eq!(korean("the disc has melted"), "the disc has melted");
    assert_eq!(Text::relayed("duplicate key").english(), "duplicate key");
}

#[test]
fn a_text_makes_an_error_no_larger_than_a_string_would() {
    assert_eq!(size_of::<Text>(), size_of::<String>());
}
