//! The words that spreadsheets use, in the languages of their users.

/// Stands for a formula that no spreadsheet has calculated, as scripts write them.
pub(crate) const UNCALCULATED: &str = "#UNCALCULATED!";
/// The header of the editor's row names.
pub(crate) const ROW_NAMES: &str = "---";

const TRUE: &str = "true yes wahr vrai 예 네 참 是 真 はい";
const FALSE: &str = "false no falsch faux 아니오 아니요 거짓 否 假 偽 いいえ";
const TYPES: &str = "int integer uint long ulong short ushort byte sbyte float double decimal real number num \
    bool boolean string str text char enum list array map dict vector json formula expr date datetime \
    fname fstring ftext 정수 실수 문자 문자열 숫자 整数 小数 字符串 文字列 数値";
const KEY_LABELS: &str = "id name rowname row key curve stat level \
    아이디 이름 번호 식별자 레벨 编号 序号 名称 名字 名前 番号 識別子";
const TOTALS: &str = "total totals sum average mean 합계 총합 총계 평균 合计 总计 合計 平均";
const SHEET_ERRORS: &str =
    "#n/a #ref! #value! #div/0! #name? #num! #null! #spill! #calc! #uncalculated!";

fn is_among(words: &str, text: &str) -> bool {
    words.split_ascii_whitespace().any(|word| word.eq_ignore_ascii_case(text))
}

/// Yes or no, as a word.
pub fn flag(text: &str) -> Option<bool> {
    is_among(TRUE, text).then_some(true).or_else(|| is_among(FALSE, text).then_some(false))
}

/// Whether a header is surely that of the rows' names.
pub(crate) fn is_key(header: &str) -> bool {
    header == ROW_NAMES || is_id(header)
}

pub(crate) fn is_id(header: &str) -> bool {
    header.trim_start_matches(['#', ' ']).eq_ignore_ascii_case("id")
}

/// What people write over the rows' names. A row of data may have such a name too.
pub(crate) fn is_key_label(text: &str) -> bool {
    is_among(KEY_LABELS, text)
}

pub(crate) fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Such as `int`, `int32`, `float[]` or `list<string>`.
pub(crate) fn is_type(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.find(|word| !word.is_empty()).is_some_and(|word| {
        is_among(TYPES, word) && !text.contains([' ', '_']) && !text.contains('.')
    })
}

pub(crate) fn is_total(text: &str) -> bool {
    is_among(TOTALS, text.trim_end_matches(':'))
}

/// What a spreadsheet shows where its formula failed.
pub(crate) fn is_sheet_error(text: &str) -> bool {
    is_among(SHEET_ERRORS, text)
}

/// A cell that only marks its row's kind, as `#` and `##var` do.
pub(crate) fn is_marker(text: &str) -> bool {
    text == "#"
        || (text.starts_with("##")
            && text.trim_matches('#').bytes().all(|b| b.is_ascii_lowercase()))
}
