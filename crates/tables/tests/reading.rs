//! A table reads the same however it was saved, or the doubt is reported.
#![allow(clippy::unwrap_used, reason = "a failed step should fail the test")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sonmat_diagnostics::Severity;
use sonmat_tables::{
    Files, Layouts, Needs, Sheet, Table, read_table, replace_cell, replace_setting,
};

fn read_with(bytes: impl Into<Vec<u8>>, settings: &str) -> Sheet {
    read_for(Needs::default(), bytes, settings)
}

fn read_for(needs: Needs, bytes: impl Into<Vec<u8>>, settings: &str) -> Sheet {
    let files = Files::from_iter([
        ("t.csv", bytes.into()),
        ("s.toml", format!("[files.'t.csv']\n{settings}").into()),
    ]);
    let mut layouts = Layouts::read(&files, "s.toml").unwrap().0;
    layouts.expect("t", needs);
    read_table(&files, "t.csv", "t", &layouts).unwrap()
}

/// The named columns, as `a,b / 1,2`, and the codes of errors and warnings.
fn shown(Sheet { table, findings }: &Sheet) -> (String, Vec<&'static str>) {
    let named = || {
        (0..table.columns.len()).filter(|column| {
            !table.columns[*column].is_empty() && !table.columns[*column].starts_with('#')
        })
    };
    let header = named().map(|column| table.columns[column].as_str()).collect::<Vec<_>>().join(",");
    let rows = table
        .rows
        .iter()
        .map(|row| named().map(|column| row.cell(column)).collect::<Vec<_>>().join(","));
    let codes =
        findings.iter().filter(|found| found.severity != Severity::Note).map(|found| found.code);
    ([header].into_iter().chain(rows).collect::<Vec<_>>().join(" / "), codes.collect())
}

fn read(text: &str) -> (String, Vec<&'static str>) {
    shown(&read_with(text, ""))
}

#[test]
fn what_people_put_around_a_table_is_passed_over() {
    for key in ["id", "Hero"] {
        for text in [
            "Our heroes, v2\n\nKEY,hp,crit\na,600,0.5\nb,70,1\n",
            "Exported:,2026-01-02\nBy:,a script\nKEY,hp,crit\na,600,0.5\nb,70,1",
            "sep=;\nKEY;hp;crit\na;600;0,5\nb;70;1\n;;\n",
            "Author,Kim\nVersion,3\n\nKEY,hp,crit\na,600,0.5\nb,70,1",
            "Heroes,draft,Kim\n\nKEY,hp,crit\na,600,0.5\nb,70,1",
            "KEY,hp,crit\na,600,0.5\nb,70,1\n\u{1a}",
            "Heroes, v2\nKEY;hp;crit\na;600;0,5\nb;70;1",
            "KEY,hp,crit\n아이디,HP,치명타\na,600,0.5\nb,70,1",
            "Who,Stats,\nKEY,hp,crit\na,600,0.5\nb,70,1",
            "이름,체력,치명타\nKEY,hp,crit\na,600,0.5\nb,70,1",
            "KEY,hp,crit\nstring,int,float\n이름,체력,치명타\na,600,0.5\nb,70,1",
            "KEY,hp,crit\nUnit name,Hit points,Chance (0-1)\na,600,0.5\nb,70,1",
            "KEY,hp,crit\n,pts,%\na,600,0.5\n\n# the others\n// a note\nb,70,1",
            ",,,,\n,,,,\n,,KEY,hp,crit\n,,a,600,0.5\n,,b,70,1",
            "#\tHeroes\n#\tKEY\thp\tcrit\n#\tstring\tint\tfloat\n\ta\t600\t0.5\n\tb\t70\t1",
            "##var,KEY,hp,crit\n##type,string,int,float\n,a,600,0.5\n##,who,life,luck\n,b,70,1",
            "#note,KEY,hp,crit\n#1 pick,a,600,0.5\nonly a note,,,\n,b,70,1",
            " KEY , hp , crit \r a , \"600\" , ０.５ \r b , 70 // was 80 , 1 ",
            "```csv\nKEY,hp,crit\na,600,\"0,5\"\nKEY,hp,crit\nb,70,1\n```",
        ] {
            assert_eq!(
                shown(&read_for(Needs::of(["hp", "crit"]), text.replace("KEY", key), "")),
                (format!("{key},hp,crit / a,600,0.5 / b,70,1"), vec![]),
                "{text}"
            );
        }
    }
}

#[test]
fn data_that_only_looks_like_a_label_a_comment_or_a_total_stays() {
    for text in [
        "id,duration / attack,attack_delay / cut,1",
        "id,hp,atk / golem,level * 10,dex + 2 / ogre,700,52",
        "Item,Kind / Key,Quest / Name,Tag",
        "id,kind,note / a,int,x / b,float,y",
        "colour,id / #FF0000,a / #00FF00,b",
        "id,hp / #001,45 / #002,60",
        "rank,id,hp / #1,a,45 / #2,b,60",
        "id,hp / #001,45 / wolf,60",
        "id,hp,skills / weak,8,cut / strong,14,cut / average,11,cut",
        "id,hp / boss,무한 / a,1",
        "id,reach / spear,long / a,1",
        "Name,Ko,En / a,검,Sword / b,---,Shield",
        "Hero:,hp: / a,1 / b,2",
        "id,hp / _base,45 / hero,60",
        "id,hp / 1E3,1 / 1000,2 / 007,3 / 7,4",
        "id,name / a,5\" blade / b,\"Big\" Bob",
    ] {
        assert_eq!(read(&text.replace(" / ", "\n")), (text.to_owned(), vec![]));
    }
}

#[test]
fn the_header_is_the_first_row_with_the_names_that_are_needed() {
    let (field_names, labels) = ("Skill,Rate,Cooldown", "ID,Damage rate,Cooldown");
    for rows in [
        [field_names, labels],
        [labels, field_names],
        ["스킬,계수,쿨타임", field_names],
        [field_names, "Name,Power,Wait"],
    ] {
        let text = format!("{}\nCut,2,5", rows.join("\n"));
        let sheet = read_for(Needs::of(["Rate", "Cooldown"]), text, "");
        assert_eq!(shown(&sheet), (format!("{field_names} / Cut,2,5"), vec![]), "{rows:?}");
    }
    let codes = "Language,Code / English,EN / Indonesian,ID / Korean,KO";
    let sheet = read_for(Needs::of(["Code"]), codes.replace(" / ", "\n"), "");
    assert_eq!(shown(&sheet), (codes.to_owned(), vec![]));
    // With nothing to go by, the upper row is taken, and the doubt is said.
    assert_eq!(read(&codes.replace(" / ", "\n")), (codes.to_owned(), vec!["guessed-layout"]));
    assert_eq!(
        read(&format!("{field_names}\n{labels}\nCut,2,5")),
        (format!("{field_names} / Cut,2,5"), vec!["guessed-layout"])
    );
}

#[test]
fn a_number_in_brackets_is_negative_unless_it_may_be_a_list() {
    let rate = |text: &str, needs: Needs| shown(&read_for(needs, text, ""));
    let export = || Needs::of(["Rate"]);
    for (text, needs, table) in [
        (
            "id,Rate\na,(2)\nb,(1.5%)\nc,\"(1,200)\"",
            export().without_literals(),
            "id,Rate / a,-2 / b,-1.5% / c,-1200",
        ),
        ("id;Rate\na;(0,5)\nb;1,5", export(), "id,Rate / a,-0.5 / b,1.5"),
        ("id,Rate\na,(2)\nb,3\nc,\"(50,100)\"", export(), "id,Rate / a,-2 / b,3 / c,(50,100)"),
        ("id,Rate\na,(2)\nb,\"(1,2,3)\"", export(), "id,Rate / a,(2) / b,(1,2,3)"),
        ("id,Rate\na,(2)\nb,\"(1,2)\"", export(), "id,Rate / a,(2) / b,(1,2)"),
        ("---,Rate\na,(2)", export(), "---,Rate / a,(2)"),
        ("id,Kit\na,(2)\nb,3", export().with_texts(["Kit"]), "id,Kit / a,(2) / b,3"),
    ] {
        assert_eq!(rate(text, needs), (table.to_owned(), vec![]), "{text}");
    }
    assert_eq!(rate("id,Rate\na,(2)", export()), ("id,Rate".to_owned(), vec!["ambiguous-number"]));
}

#[test]
fn curves_texts_and_unnamed_keys_have_their_headers_found() {
    for (text, table) in [
        ("Curves,v2,draft\nName,1,2,3\nhp,10,20,30", "Name,1,2,3 / hp,10,20,30"),
        ("Title,x,y\nid,hp,2026\na,1,2", "id,hp,2026 / a,1,2"),
        ("Who,Base,More,\nHero,hp,atk,def\na,1,2,3", "Hero,hp,atk,def / a,1,2,3"),
        (",1,2\n// by level\nhp,10,20", "---,1,2 / hp,10,20"),
        (",,,hp\n,,a,1\n,,b,2", "---,hp / a,1 / b,2"),
        ("Our heroes, v2\n\nHero,hp\na,1", "Hero,hp / a,1"),
        ("id,role\n아이디,직업\na,Tank", "id,role / a,Tank"),
        ("id,hp\nkey,int\na,1", "id,hp / a,1"),
        ("Hero;hp (a, b)\nx;1,5", "Hero,hp (a, b) / x,1.5"),
    ] {
        assert_eq!(read(text), (table.to_owned(), vec![]), "{text}");
    }
}

#[test]
fn a_doubt_is_reported_and_a_setting_settles_it() {
    for (text, code, setting, settled) in [
        (
            "id,hp,atk\nx,life,might\na,1,2",
            "guessed-layout",
            "first_row = 2",
            "id,hp,atk / x,life,might / a,1,2",
        ),
        (
            "Heroes,draft\nHero,hp\nKnight,600",
            "guessed-layout",
            "header_row = 2",
            "Hero,hp / Knight,600",
        ),
        (
            "이름,체력,공격력\nHero name,Max HP,Attack power\nKnight,600,40",
            "guessed-layout",
            "header_row = 2",
            "Hero name,Max HP,Attack power / Knight,600,40",
        ),
        ("id,role\n캐릭터,역할\na,Tank", "guessed-layout", "first_row = 3", "id,role / a,Tank"),
        ("id,price\nkey,free\na,1", "guessed-layout", "first_row = 2", "id,price / key,free / a,1"),
        ("id,hp\nboss,무한\n7,1", "guessed-layout", "first_row = 2", "id,hp / boss,무한 / 7,1"),
        ("b,2,3,\nid,hp,mp,xp\na,1,1,1", "skipped-rows", "header_row = 2", "id,hp,mp,xp / a,1,1,1"),
        ("b,2\nid,hp\na,1", "skipped-rows", "header_row = 2", "id,hp / a,1"),
        ("id,hp\n#b,2\na,1", "skipped-rows", "comments = ['#']", "id,hp / a,1"),
        ("id,hp\n#b,level * 2\na,1", "skipped-rows", "comments = []", "id,hp / #b,level * 2 / a,1"),
        ("id,role\n//b,Tank\na,Mage", "skipped-rows", "comments = ['//']", "id,role / a,Mage"),
        ("id,hp\n1,5\n_2,6", "skipped-rows", "comments = ['_']", "id,hp / 1,5"),
        ("id,hp\na,1\nb,3\nmean,2", "guessed-layout", "last_row = 4", "id,hp / a,1 / b,3 / mean,2"),
        ("7,Cut,12\n8,Bash,9", "no-header", "header_row = 1", "7,Cut,12 / 8,Bash,9"),
        ("이름,직업\nName,Role\na,Tank", "guessed-layout", "header_row = 2", "Name,Role / a,Tank"),
        (
            "id,hp,atk\nb,미정,미정\na,1,2",
            "guessed-layout",
            "first_row = 2",
            "id,hp,atk / b,미정,미정 / a,1,2",
        ),
        (
            "id,x,y\nhp,int,float\na,b,c",
            "guessed-layout",
            "first_row = 2",
            "id,x,y / hp,int,float / a,b,c",
        ),
        (
            "이름,체력\nKnight,TBD\nMage,5",
            "guessed-layout",
            "header_row = 1",
            "이름,체력 / Knight,TBD / Mage,5",
        ),
        ("# Hero,hp\na,1\nb,2", "guessed-layout", "columns.\"# Hero\" = 'id'", "id,hp / a,1 / b,2"),
        (
            "Key,Value\nhp,5\nid,none\nmp,3",
            "skipped-rows",
            "header_row = 1\nfirst_row = 2",
            "Key,Value / hp,5 / id,none / mp,3",
        ),
        ("id;hp\na;1.200", "ambiguous-number", "decimal = ','", "id,hp / a,1200"),
        (",id,hp\nnew,a,1\n,b,2", "unread-column", "columns.A = '#'", "id,hp / a,1 / b,2"),
        (
            "Hero,hp,,\na,1,x,y\nb,2,x,y",
            "no-header",
            "header_row = 1\ncolumns.C = '#'\ncolumns.D = '#'",
            "Hero,hp / a,1 / b,2",
        ),
        ("id,hp\na,1\nTotal,9", "guessed-layout", "last_row = 2", "id,hp / a,1"),
        ("id;hp;crit\na;1.200;0,5", "ambiguous-number", "decimal = ','", "id,hp,crit / a,1200,0.5"),
        ("id,,hp\na,x,1", "unread-column", "columns.B = 'tag'", "id,tag,hp / a,x,1"),
    ] {
        let sheet = read_with(text, "");
        let key = setting.split(" =").next().unwrap();
        assert!(
            sheet.findings.iter().any(|found| found.code == code && found.remedy.contains(key)),
            "{text}"
        );
        assert_eq!(shown(&read_with(text, setting)), (settled.to_owned(), vec![]));
    }
}

#[test]
fn a_comma_is_a_decimal_mark_or_a_thousands_mark_only_where_the_file_shows_which() {
    assert_eq!(read("id,hp,crit\na,\"1,200\",0.5").0, "id,hp,crit / a,1200,0.5");
    assert_eq!(read("id;hp;crit\na;1,200;12,5 %").0, "id,hp,crit / a,1.200,12.5%");
    assert_eq!(read("id;hp\na;1.234,5").0, "id,hp / a,1234.5");
    assert_eq!(read("id;hp;version\na;1,250;1.2").0, "id,hp,version / a,1,250,1.2");
    assert_eq!(read("id,hp,slots\na,\"1,200\",\"0,1\"").0, "id,hp,slots / a,1,200,0.1");
    assert_eq!(read("id;crit\na;1.125\nb;0.5"), ("id,crit / a,1.125 / b,0.5".to_owned(), vec![]));
    for unchanged in ["id;hp\na;1,200", "id\tskills\na\t1,5", "id;skills\na;1,5\nb;1,5,7"] {
        assert_eq!(read(unchanged).0, unchanged.replace([';', '\t'], ",").replace('\n', " / "));
    }
}

#[test]
fn what_would_shift_or_swallow_cells_is_reported() {
    assert_eq!(read("id,atk\na,max(1,2)\n").1, ["stray-cell"]);
    assert_eq!(read("id,atk,def\na,1,5,\nb,1,1\n").1, ["stray-cell"]);
    assert_eq!(
        read("id,name\na,\"open\nb,fine\n"),
        ("id,name / b,fine".to_owned(), vec!["unclosed-quote"])
    );
    assert_eq!(read("id,name\na,\"open\nb,\"fine\"\n").1, ["unclosed-quote"]);
    assert_eq!(read("id,atk,ATK\n").1, ["duplicate-column"]);
    assert_eq!(read("Name,1,1,1\nhp,1,2,3\n").1, ["duplicate-column"; 2]);
    assert_eq!(read("id,hp\n#REF!,1\nb,2"), ("id,hp / b,2".to_owned(), vec!["bad-id"]));
    assert_eq!(read("\n\n").1, ["no-header"]);
}

#[test]
fn utf8_with_a_bad_byte_is_not_garbled_in_silence() {
    let damaged = ["id,name\na,오우거 전사와 동굴의 괴물\nb,".as_bytes(), b"\xff"].concat();
    assert_eq!(shown(&read_with(damaged.clone(), "")).1, ["guessed-encoding"]);
    let files = Files::from_iter([("t.csv", [b"\xef\xbb\xbf", &damaged[..]].concat())]);
    let failure = read_table(&files, "t.csv", "t", &Layouts::default()).unwrap_err();
    assert_eq!((failure[0].code, failure[0].place.line), ("unknown-encoding", Some(3)));
}

#[test]
fn one_word_of_cp949_is_read() {
    for word in ["기사", "전사", "강타", "마법사", "용"] {
        let bytes = encoding_rs::EUC_KR.encode(&format!("id,name\na,{word}")).0.into_owned();
        assert_eq!(shown(&read_with(bytes, "")).0, format!("id,name / a,{word}"));
    }
}

#[test]
fn a_files_own_encoding_outranks_utf8_and_that_for_all_files_does_not() {
    let cheetah = b"id,name\na,\xc4\xa1\xc5\xb8";
    assert_eq!(shown(&read_with(cheetah, "encoding = 'cp949'")).0, "id,name / a,치타");
    let unmarked: Vec<u8> = "id,hp\na,1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(&read_with(unmarked, "encoding = 'utf-16le'")).0, "id,hp / a,1");
    let for_all = "[files.'*']\nencoding = 'cp949'";
    assert_eq!(shown(&read_with("id,name\na,치타", for_all)).0, "id,name / a,치타");
    assert_eq!(
        shown(&read_with(b"id,name\na,\xbf\xeb", for_all)),
        ("id,name / a,용".to_owned(), vec![])
    );
}

fn written(names: &[impl AsRef<str>]) -> Vec<u8> {
    let mut table = Table::default();
    names.iter().for_each(|name| table.push([("id", "a"), ("name", name.as_ref()), ("hp", "0.5")]));
    table.to_csv()
}

#[test]
fn what_a_spreadsheet_would_run_or_convert_is_written_as_text() {
    let line =
        |name| String::from_utf8(written(&[name])).unwrap().lines().nth(1).unwrap().to_owned();
    for text in ["=1+1", "+5", "-x", "@Mage", "'=1", "007", "1E3", "3-1", "(2)", "1234567890123456"]
    {
        assert_eq!(line(text), format!("a,'{text},0.5"));
    }
    for plain in ["-5", "-40%", "0.25", "100", "a - b", "'tis", "1st"] {
        assert_eq!(line(plain), format!("a,{plain},0.5"));
    }
    assert!(
        written(&["검"]).starts_with(b"\xef\xbb\xbfid,") && written(&["x"]).starts_with(b"id,")
    );
}

#[test]
fn an_edit_keeps_the_cells_quotes_spaces_comment_and_decimal_mark() {
    let before = "id;note;atk\r\na;\"x;\r\n\"\"y\";1,5 // low\r\n\r\nb;5\" blade;\" 52 \"\r\nc;;";
    let table = read_with(before, "").table;
    let edit =
        |line| replace_cell(before.as_bytes(), &Default::default(), &table, (line, 2), "57.5");
    assert_eq!(edit(2), Some(before.replace("1,5", "57,5").into()));
    assert_eq!(edit(5), Some(before.replace("52", "57,5").into()));
    assert_eq!(edit(6), Some(format!("{before}57,5").into()));
    assert_eq!(edit(4), None);
}

#[test]
fn an_edit_leaves_no_number_that_could_be_two() {
    for (before, after) in [
        ("id;atk\na;7", "id;atk\na;7.1250"),
        ("id;atk\na;1,5", "id;atk\na;7,1250"),
        ("id,atk\na,7", "id,atk\na,7.125"),
    ] {
        let table = read_with(before, "").table;
        let edited = replace_cell(before.as_bytes(), &Default::default(), &table, (2, 1), "7.125");
        assert_eq!((edited, read(after).1), (Some(after.into()), vec![]));
    }
}

#[test]
fn a_setting_keeps_its_comments_and_its_form() {
    let before = "[stats]\ngear = 80 # level 20\nluck = { min = 0, value = \"5\" }\n";
    let set =
        |key| String::from_utf8(replace_setting(before.as_bytes(), key, "7").unwrap()).unwrap();
    assert_eq!(set("stats.gear"), before.replace("80", "7"));
    assert_eq!(set("stats.luck"), before.replace('5', "7"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The `csv` crate writes the file, so the reader is checked against another implementation.
    #[test]
    fn any_cells_come_back_and_an_edit_changes_only_its_own(
        notes in prop::collection::vec("x[,;\t\"\n\r #끈]{0,6}x", 1..6),
        separator in prop::sample::select(vec![b',', b';', b'\t']),
        quotes_all in any::<bool>(),
        title in prop::sample::select(vec!["", "Heroes\n\n", "# one, two; three\n"]),
        chosen in any::<prop::sample::Index>(),
    ) {
        let style = if quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let write = |changed: Option<usize>| {
            let mut writer = csv::WriterBuilder::new().delimiter(separator).quote_style(style).from_writer(title.as_bytes().to_vec());
            writer.write_record(["id", "note", "hp"]).unwrap();
            for (index, note) in notes.iter().enumerate() {
                writer.write_record([format!("u{index}").as_str(), note, if changed == Some(index) { "75" } else { "6" }]).unwrap();
            }
            writer.into_inner().unwrap()
        };
        let (table, chosen) = (read_with(write(None), "").table, chosen.index(notes.len()));
        prop_assert_eq!(table.rows.iter().map(|row| row.cell(1)).collect::<Vec<_>>(), notes.clone());
        let edited = replace_cell(&write(None), &Default::default(), &table, (table.rows[chosen].line, 2), "75");
        prop_assert_eq!(edited, Some(write(Some(chosen))));
    }

    #[test]
    fn a_table_that_is_written_reads_back_the_same(names in prop::collection::vec("['=+@,.()%e검01-]{1,5}", 1..6)) {
        let sheet = read_for(Needs::default().without_literals(), written(&names), "");
        prop_assert_eq!(sheet.table.rows.iter().map(|row| row.cell(1)).collect::<Vec<_>>(), names);
    }

    #[test]
    fn no_text_loses_its_table_without_a_word(text in "(id|---|#|//|[,;\t\"\n\r _.%a끈01]){0,40}") {
        let Sheet { table, findings } = read_with(text, "");
        prop_assert!(table.key < table.columns.len() || findings.has_errors());
    }
}
