use crate::support::*;

const DOCUMENTS: [(&str, &str); 5] = [
    ("1-roster.md", "기본 데이터"),
    ("2-scenarios.md", "DPS 시나리오 비교분석"),
    ("3-roles.md", "역할별 차별화"),
    ("4-tiers.md", "밸런스 티어 및 개선안"),
    ("5-validation.md", "검증 리포트"),
];

#[test]
fn every_file_is_written_in_both_languages_and_the_page_needs_no_network() {
    let desk = Desk::new();
    for (language, name) in [("en", "Kestrel"), ("ko", "케스트럴")] {
        desk.json(&format!("analyze roster --lang {language} --out {language}"));
        let read = |file: &str| desk.read(&format!("{language}/{file}"));
        let page = read("report.html");
        for (file, title) in DOCUMENTS {
            assert_eq!(
                read(file).lines().next().unwrap().contains(title),
                language == "ko",
                "{file}"
            );
            assert_eq!(page.contains(title), language == "ko", "{title}");
        }
        for (file, _) in &DOCUMENTS[..4] {
            assert!(read(file).contains(name), "{file}");
        }
        for file in ["analysis.json", "proposals.toml", "pack/sonmat.toml"] {
            assert!(read(file).contains("format"), "{file}");
        }
        // A namespace is a name, and is never fetched.
        let page = page.replace("xmlns=\"http://www.w3.org/2000/svg\"", "");
        for address in ["://", "\"//", "(//", "@import", " src="] {
            assert!(!page.contains(address), "{address}");
        }
    }
}

#[test]
fn a_focus_adds_to_the_scenarios_and_must_name_a_character() {
    let desk = Desk::with_gym();
    desk.json("analyze gym --out plain");
    desk.json("analyze gym --out close --focus monk");
    for file in ["2-scenarios.md", "report.html"] {
        let mentions =
            |folder: &str| desk.read(&format!("{folder}/{file}")).matches("monk").count();
        assert!(mentions("close") > mentions("plain"), "{file}");
    }
    let ran = desk.run("analyze gym --focus munk");
    assert!(ran.code == 1 && ran.err.contains("monk"), "{}", ran.err);
}

const CODES: [&str; 2] = ["\u{1b}", "\u{9b}"];
const HOSTILE: &str = "<script>alert(1)</script>a|b[x](y)\n# Forged\u{1b}[31m\u{9b}2J";

#[track_caller]
fn assert_inert(medium: &str, text: &str) {
    assert!(text.contains("alert"), "{medium} has lost the name");
    let markup: &[&str] = match medium.rsplit('.').next() {
        Some("html") => &["<script>alert", "alert(1)</script>"],
        Some("md") => &["<script>", "a|b", "[x](y)", "\n# Forged"],
        _ => &["\n# Forged"],
    };
    // Pages have a test of their own for these.
    let codes = CODES.iter().filter(|_| !medium.ends_with(".html"));
    for part in markup.iter().chain(codes) {
        assert!(!text.contains(part), "{medium} has {part:?}");
    }
}

#[test]
fn hostile_names_stay_text_in_the_report() {
    let desk = Desk::with_gym();
    let name = format!("\"{HOSTILE}\"");
    desk.write(
        "gym/units.csv",
        format!("id,name,role,notes,hp,atk,skills\nknight,{name},{name},{name},1000,120,cut;swing\nmonk,,,,1000,100,swing\nmage,,,,1000,100,swing\n"),
    );
    desk.write(
        "gym/skills.csv",
        format!(
            "id,name,description,duration,cooldown,rate\nswing,,,1,0,1\ncut,{name},{name},1,7,3\n"
        ),
    );
    let ran = desk.run("analyze gym --out report --focus knight");
    assert_inert("terminal", &ran.out);
    for file in DOCUMENTS[..4].iter().map(|(file, _)| *file).chain(["report.html"]) {
        assert_inert(file, &desk.read(&format!("report/{file}")));
    }
    assert_inert("terminal", &desk.run("weights gym --a knight --out weights.html").out);
    assert_inert("weights.html", &desk.read("weights.html"));
}

#[test]
fn hostile_ids_stay_text_in_a_matrix_a_sweep_and_a_diff() {
    let desk = Desk::with_gym();
    desk.copy(&desk.path("gym"), "old");
    desk.edit("gym/units.csv", "monk", &format!("\"{HOSTILE}\""));
    for command in ["matrix gym", "sweep gym --knob stats.might=1..2:1"] {
        let ran = desk.run(&format!("{command} --out page.html"));
        assert_inert(command.split(' ').next().unwrap(), &ran.out);
        assert_inert("page.html", &desk.read("page.html"));
    }
    assert_inert("diff.md", &desk.run("diff old gym").out);
}

#[test]
fn a_page_has_no_control_codes_which_html_forbids() {
    let desk = Desk::with_gym();
    desk.edit("gym/units.csv", "monk", &format!("\"{HOSTILE}\""));
    desk.json("analyze gym --out .");
    desk.json("matrix gym --out matrix.html");
    for page in ["report.html", "matrix.html"] {
        assert!(!CODES.iter().any(|code| desk.read(page).contains(code)), "{page}");
    }
}

#[test]
fn a_closer_look_counts_the_rank_within_the_league() {
    let desk = Desk::new();
    desk.pack(
        "stages",
        "clock = 'realtime'\n[hits.blow]\ndamage = 'skill.power'",
        &[
            ("units", "id,hp,stage,skills ann,50,1,jab bo,60,1,jab cy,90,2,jab di,70,2,jab"),
            ("skills", "id,duration,hit,power jab,1,blow,10"),
        ],
    );
    desk.json("analyze stages --out report --focus di --no-proposals");
    assert!(desk.read("report/2-scenarios.md").contains("number 2 of 2"));
}
