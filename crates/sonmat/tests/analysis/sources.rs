//! The rows that a report lists behind a character.

use sonmat::Files;

use crate::support::*;

#[test]
fn characters_who_share_a_skill_each_list_their_own_row_for_it() {
    let profile = "format = 1
        tables.characters = { table = 'Beasts', base_damage = 'Power', hp = 'Power' }
        tables.basic.enabled = false
        [tables.skills]
        table = 'Learns'
        id = '{Move}'
        owner = '{Beast}'
        rate = 'Rate'
        cooldown = 'Wait'
        duration = 1
        join = [{ table = 'Moves', key = '{Move}' }]";
    let analysis = analyze(&Files::from_iter([
        ("profile.toml", profile),
        ("Beasts.csv", "---,Power\nFox,10\nOwl,20\n"),
        ("Learns.csv", "---,Beast,Move,Wait\nfox_bite,Fox,Bite,3\nowl_bite,Owl,Bite,3\n"),
        ("Moves.csv", "---,Rate\nBite,2\n"),
    ]));
    for (id, own, line) in [("Fox", "fox_bite", 2), ("Owl", "owl_bite", 3)] {
        let inputs = &character(&analysis, id).inputs;
        let mut rows: Vec<&str> = inputs.iter().filter_map(|input| input.row.as_deref()).collect();
        rows.sort_unstable();
        assert_eq!(rows, ["Bite", id, own]);
        let learnt = inputs.iter().find(|input| input.file == "Learns.csv").unwrap();
        assert_eq!((learnt.line, learnt.fields["cooldown"].as_str()), (Some(line), "Wait"));
    }
}
