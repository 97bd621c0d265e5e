//! Input that is past a limit is refused by name, with no crash.

use crate::support::Desk;

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let desk = Desk::new();
    for file in ["duel/units.csv", "roster/DataTable.json"] {
        std::fs::File::create(desk.path(file)).unwrap().set_len((1 << 30) + 1).unwrap();
    }
    assert_eq!([desk.faults("check duel"), desk.faults("check roster")], [["over-limit"]; 2]);
}

#[test]
fn deep_nesting_overflows_no_stack() {
    let (desk, deep) =
        (Desk::new(), |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000));
    for (file, text, code) in [
        ("row.json", format!("[{{\"Name\": \"a\", \"x\": {}}}]", deep("[", "]")), "bad-row"),
        ("cell.csv", format!("---,x\na,{}", deep("(", ")")), "bad-literal"),
        ("nest.t3d", "Begin Object\n".repeat(100_000), "bad-asset"),
        ("gaps.t3d", "Begin Object Name=A\nX(9999)=1\nY(9999)=1\nEnd Object".to_owned(), "bad-row"),
        ("wide.csv", "a,".repeat(5000), "over-limit"),
    ] {
        desk.write(file, text);
        assert_eq!(desk.faults(&format!("inspect {file}")), [code], "{file}");
    }
    desk.edit("duel/skills.csv", "attack_delay", &deep("(", ")"));
    assert_eq!(desk.faults("check duel"), ["formula-too-large"]);
    desk.write("duel/sonmat.toml", format!("format = 1\nx = {}", deep("[", "]")));
    assert_eq!(desk.faults("check duel"), ["toml-syntax"]);
}

#[test]
fn a_list_past_the_row_limit_is_refused() {
    let desk = Desk::new();
    desk.write("long.json", format!("[{}0]", "0,".repeat(5_000_000)));
    assert_eq!(desk.faults("inspect long.json"), ["over-limit"]);
}

#[test]
fn messages_are_cut_off_with_a_word() {
    let desk = Desk::new();
    desk.write("same.csv", format!("id,hp\n{}", "a,1\n".repeat(10_500)));
    let codes = desk.faults("inspect same.csv");
    assert_eq!((codes.len(), codes[10_000].as_str()), (10_001, "too-many-messages"));
}

#[test]
fn a_montage_whose_times_overflow_is_refused() {
    let desk = Desk::new();
    for body in [
        "SequenceLength=1e300\nRateScale=1e-300",
        "SequenceLength=1\nNotifies(0)=(LinkMethod=Proportional,LinkValue=1e300,SegmentLength=1e300)",
    ] {
        desk.write(
            "long.t3d",
            format!("Begin Object Class=AnimMontage Name=A\n{body}\nEnd Object"),
        );
        assert_eq!(desk.faults("inspect long.t3d"), ["bad-montage"], "{body}");
    }
}
