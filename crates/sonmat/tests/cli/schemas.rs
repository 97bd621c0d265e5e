//! The JSON Schemas accept what Sonmat accepts, by the word of a validator that is not ours.

use serde_json::Value;

use crate::support::{Desk, repository};

fn validator(kind: &str) -> impl Fn(&str) -> bool {
    let printed = Desk::new().run(&format!("schema {kind}")).out;
    let committed =
        std::fs::read_to_string(repository().join(format!("schemas/{kind}.schema.json"))).unwrap();
    assert!(printed == committed, "run `sonmat schema {kind} > schemas/{kind}.schema.json`");
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:schema", serde_json::from_str(&printed).unwrap()).unwrap();
    let index = compiler.compile("urn:schema", &mut schemas).unwrap();
    move |text| schemas.validate(&toml::from_str::<Value>(text).unwrap(), index).is_ok()
}

fn read(file: &str) -> String {
    std::fs::read_to_string(repository().join(file)).unwrap()
}

#[test]
fn the_manifests_schema_takes_every_manifest_and_no_slip() {
    let (accepts, duel) = (validator("manifest"), read("examples/duel/sonmat.toml"));
    let desk = Desk::new();
    desk.json("import roster --out pack");
    assert!(accepts(&duel) && accepts(&desk.read("pack/sonmat.toml")));
    assert!(accepts(&read("crates/sonmat/tests/fixtures/pack-v1/sonmat.toml")));
    for (right, wrong) in [
        ("clock", "colck"),
        ("skills = \"skills", "skils = \"skills"),
        ("min = 0,", "min = \"0\","),
        ("format = 1", ""),
    ] {
        assert!(!accepts(&duel.replace(right, wrong)), "{wrong}");
    }
}

#[test]
fn the_profiles_schema_takes_every_profile_and_no_slip() {
    let accepts = validator("profile");
    for file in [
        "examples/roster/profile.toml",
        "profiles/dragonwilds.toml",
        "profiles/dungeon-stalkers.toml",
        "profiles/nine-chronicles.toml",
        "profiles/palworld.toml",
        "examples/sheets/profile.toml",
        "crates/sonmat/tests/fixtures/profile-v1/profile.toml",
    ] {
        assert!(accepts(&read(file)), "{file}");
    }
    assert!(accepts("format = 1\ndots.poison.flat = 5\nfiles.'*'.decimal = ','"));
    for wrong in [
        "dots.frost.flat = 5",
        "notifies.cancel_edge = 'middle'",
        "tables.skills.cooldwon = 1",
        "tables.units = { tabel = 'x', set = {} }",
    ] {
        assert!(!accepts(&format!("format = 1\n{wrong}")), "{wrong}");
    }
}
