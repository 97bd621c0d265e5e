//! `--lang ko`: messages and remedies in Korean, with their particulars.

use serde_json::Value;
use sonmat::{Language, Pack, RunOptions};

use crate::support::{BRIEF, Desk, items};

/// The message and the remedy of the first diagnostic with this code.
pub fn said<'d>(document: &'d Value, code: &str) -> [&'d str; 2] {
    let found = items(&document["diagnostics"]).iter().find(|found| found["code"] == code);
    let found = found.unwrap_or_else(|| panic!("no {code} in {document}"));
    ["message", "remedy"].map(|part| found[part].as_str().unwrap())
}

#[test]
fn check_speaks_korean_from_its_labels_to_its_summary() {
    let desk = Desk::new();
    desk.edit("duel/sonmat.toml", "a.atk *", "a.akt *");
    let ran = desk.run("check duel --lang ko");
    for line in [
        "오류[unknown-name]: `a.akt`은(는) 여기서 쓸 수 있는 이름이 아닙니다",
        "= 위치: ",
        "= 도움말: 혹시 `a.atk`인가요?",
    ] {
        assert!(ran.err.contains(line), "{}", ran.err);
    }
    assert_eq!(ran.out, "오류 1건, 경고 0건. 행 수: skills 1, units 3.\n");
    assert_eq!(desk.run("--lang ko check duel").err, ran.err);
}

#[test]
fn json_has_the_same_codes_and_korean_words() {
    let desk = Desk::new();
    desk.edit("duel/skills.csv", "physical", "물리");
    assert_eq!(
        said(&desk.run("check duel --lang ko --json").json(), "unknown-reference"),
        ["타격 규칙 `물리`가 없습니다", "`physical` 중 하나를 쓰세요"]
    );
}

#[test]
fn a_setting_of_the_wrong_kind_is_explained() {
    let desk = Desk::new();
    desk.edit("duel/sonmat.toml", "name = \"Duel\"", "name = [1]");
    assert_eq!(
        said(&desk.run("check duel --lang ko --json").json(), "bad-setting"),
        ["`name`: 문자열이 와야 할 자리에 목록이 있습니다", "그 종류의 값을 지정하세요"]
    );
}

#[test]
fn inspect_names_the_columns_of_a_sheet() {
    let desk = Desk::new();
    desk.write("units.csv", "id,공격력,공격력\nhero,1,2\n");
    assert_eq!(
        said(&desk.run("inspect units.csv --lang ko --json").json(), "duplicate-column"),
        ["B열과 C열의 이름이 모두 `공격력`입니다", "둘 중 하나의 이름을 바꾸거나 삭제하세요"]
    );
}

#[test]
fn a_fault_in_a_fight_names_its_unit_and_its_seed() {
    let ran = Desk::new()
        .run("fight duel --a hero --b ogre --seed 7 --set units.hero.dex=-90 --lang ko --json");
    let [message, _] = said(&ran.lines().pop().unwrap(), "negative-time").map(str::to_owned);
    assert_eq!(
        message,
        "`hero`의 `skills.attack.duration` 값이 -1인데(`attack_delay` 스탯 때문), 시간은 음수일 수 없습니다(시드 7 전투의 0 s 시점)"
    );
}

#[test]
fn an_exports_fault_is_korean_in_the_import_and_in_the_report() {
    let desk = Desk::new();
    desk.edit("roster/DataTable.json", "\"strength\": 25", "\"strength\": \"many\"");
    let words = [
        "캐릭터 `torvald`을(를) 제외했습니다: `strength` 값 \"many\"은(는) 숫자가 아닌 값입니다",
        "필드의 값을 고치세요",
    ];
    assert_eq!(
        said(&desk.run("import roster --out pack --lang ko --json").json(), "not-a-number"),
        words
    );
    let line = format!("analyze roster --out r --runs 2 --no-proposals {BRIEF} --lang ko --json");
    assert_eq!(said(&desk.run(&line).json(), "not-a-number"), words);
    let page = desk.read("r/report.html");
    assert!(page.contains("은(는) 숫자가 아닌 값입니다") && page.contains(words[1]));
    assert!(!page.contains("is left out"));
}

#[test]
fn a_job_of_the_library_fails_in_the_language_of_its_options() {
    let pack = Pack::open(Desk::new().path("duel")).unwrap();
    let failure = pack.sim("hero", "orge", &RunOptions::default().language(Language::Korean));
    assert_eq!(
        failure.unwrap_err().to_string(),
        "유닛이나 팀 `orge`이(가) 없습니다; 혹시 `ogre`인가요?"
    );
}

#[test]
fn a_fights_log_is_in_korean() {
    let ran = Desk::new().run("fight duel --a hero --b ogre --lang ko");
    let lines: Vec<&str> = ran.out.lines().collect();
    assert_eq!(lines[0], "   0.000  hero 대 ogre, 시드 1");
    assert!(lines.iter().any(|line| line.contains("hero → ogre: ") && line.contains("남은 체력")));
    assert!(lines[lines.len() - 1].ends_with(" 진영)"), "{}", ran.out);
}

#[test]
fn help_is_korean_wherever_the_language_is_named() {
    let desk = Desk::new();
    for line in ["tune --help --lang ko", "--lang=ko tune -h", "--lang ko help tune"] {
        let help = desk.run(line).out;
        for part in ["사용법: sonmat tune", "옵션:", "조정할 값", "바이트까지 같습니다 [기본값: 1]"]
        {
            assert!(help.contains(part), "{line}: {help}");
        }
    }
    assert!(desk.run("tune --help").out.contains("Usage: sonmat tune"));
}

#[test]
fn a_usage_error_is_korean_and_exits_as_in_english() {
    let desk = Desk::new();
    for (line, parts) in [
        ("analyse duel", ["`analyse` 명령이 없습니다", "혹시 `analyze`인가요?"]),
        ("check duel --jsn", ["`--jsn`을(를) 받지 않습니다", "혹시 `--json`인가요?"]),
        ("sim duel --a hero", ["`--b <ID>`이(가) 필요합니다", "`--help`를 참고하세요"]),
        ("analyze duel --runs many", ["`many`을(를) 쓸 수 없습니다", "정수를 지정하세요"]),
        ("tune duel --target win_rate=2", ["`win_rate=2`", "비율은 0에서 1"]),
        ("new mine --template x", ["`x`을(를) 쓸 수 없습니다", "중 하나를 쓰세요"]),
    ] {
        let ran = desk.run(&format!("{line} --lang ko"));
        assert!(parts.iter().all(|part| ran.err.contains(part)), "{line}: {}", ran.err);
        assert_eq!((ran.code, desk.run(line).code), (2, 2), "{line}");
    }
}
