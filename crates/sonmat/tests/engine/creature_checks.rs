//! What `check` finds in a creature game's data.

use crate::support::{load, places};

const ZOO: &str = "
    clock = 'turns'
    [rules]
    level = 'level'
    [stats]
    level = 1
    == species
    id,  hp, elements, skills,   evolves_to, evolves_at
    egg, 10, fire,     peck,     hen,        5
    hen, 20, fire,     peck;cry, ,
    pup, 10, leaf,     peck,     dog,        5
    dog, 20, leaf,     peck,     ,
    kit, 10, leaf,     peck,     cat,        5
    cat, 30, leaf,     peck,     ,
    == chart
    attack, defence, multiplier
    fire,   leaf,    2
    == skills
    id,   hit,   tier, element
    peck, plain, ,     fire
    cry,  plain, 2,
    == encounters
    area,  species,     levels
    field, egg|pup|kit, 2|4
    == trainers
    id,  gold
    ann, 5
    == parties
    trainer, species, level
    ann,     pup,     3
    ann,     egg,     4";

fn found(overrides: &[(&str, &str)]) -> Vec<String> {
    places(&load(ZOO, overrides).map_or_else(|faults| faults, |pack| pack.diagnostics().clone()))
}

#[test]
fn each_kind_of_fault_is_found_at_its_cell_and_a_sound_pack_has_none() {
    assert_eq!(found(&[]), [""; 0]);
    for (address, value, expected) in [
        ("species.egg.elements", "fire/frost", "unknown-element species.egg.elements"),
        ("skills.cry.element", "frost", "unknown-element skills.cry.element"),
        ("species.egg.skills", "peck;cry", "skill-above-stage species.egg.skills"),
        ("species.cat.hp", "31", "evolution-jump species.csv:6 (species.kit.evolves_to)"),
        ("species.hen.skills", "peck", "skill-without-holder skills.csv:3 (skills.cry.id)"),
        ("parties.ann:2.species", "eg", "unknown-reference parties.ann:2.species"),
        ("encounters.field:1.levels", "4;2", "out-of-range encounters.field:1.levels"),
    ] {
        assert_eq!(found(&[(address, value)]), [expected]);
    }
    let cycle = found(&[
        ("species.hen.evolves_to", "egg"),
        ("species.hen.evolves_at", "9"),
        ("species.cat.hp", "20"),
    ]);
    assert_eq!(cycle, ["evolution-cycle species.csv:2 (species.egg.evolves_to)"]);
    let lost = found(&[("encounters.field:1.species", "egg;pup;cat")]);
    assert_eq!(lost, ["unobtainable species.csv:6 (species.kit.id)"]);
}

#[test]
fn a_trainer_is_a_side_with_its_levels() {
    let pack = load(ZOO, &[]).unwrap();
    let setup = pack.versus("egg", "ann").unwrap();
    let party: Vec<_> = setup.fighters[1..]
        .iter()
        .map(|fighter| (pack.id_of_unit(fighter.kind), fighter.stats[0].1))
        .collect();
    assert_eq!(party, [("pup", 3.0), ("egg", 4.0)]);
}

#[test]
fn a_word_of_one_syllable_is_not_taken_for_a_slip_of_another() {
    let faults = load(&ZOO.replace("leaf", "숲"), &[("species.egg.elements", "땅")]).unwrap_err();
    assert!(!faults[0].remedy.contains('숲'), "{faults}");
}
