//! Weighing changes one thing, and leaves all else as it was.

use crate::support::*;

#[test]
fn banning_a_skill_keeps_the_policy_and_leaves_a_twin_opponent_alone() {
    let desk = Desk::new();
    desk.pack(
        "game",
        "clock = 'turns'\nhits.cut.damage = 'skill.power * (0.5 + random())'",
        &[
            ("units", "id,hp,skills,policy monk,90,tap;slam;poke,greedy"),
            ("skills", "id,hit,power tap,cut,1 slam,cut,30 poke,cut,2"),
        ],
    );
    let weights = desk.json("weights game --a monk --b monk --runs 400");
    for unused in ["tap", "poke"] {
        assert_eq!(by_id(&weights["skills"], unused)["change"]["mean"], 0.0);
    }
    assert_eq!(by_id(&weights["skills"], "slam")["result"], 0.0);
}

/// With no rolls, the hero needs ten blows of 10, and falls at 9.5 s. Blows of 11 end it at 9 s.
fn derived() -> Desk {
    let desk = Desk::new();
    desk.pack(
        "game",
        "rules.level = 'level'\n[stats]\nlevel = 1\natk = 'str * 2'\n[hits.cut]\ndamage = 'a.atk'",
        &[
            ("units", "id,hp,str,level,skills hero,10,level*1,1,jab ogre,95,50,1,crush"),
            ("skills", "id,duration,hit jab,1,cut crush,9.5,cut"),
            ("teams", "id,units,level party,hero,5"),
        ],
    );
    desk
}

#[test]
fn formulas_and_a_teams_level_are_weighed_in_a_matchup() {
    let weights = derived().json("weights game --a party --b ogre");
    let changes = ["str", "atk", "level", "max_hp"]
        .map(|stat| number(&by_id(&weights["stats"], stat)["change"]["mean"]));
    assert_eq!(changes, [1.0, 1.0, 1.0, 0.0]);
}

#[test]
fn formulas_are_weighed_in_dps() {
    let weights = derived().json("weights game --a hero");
    for stat in ["str", "atk", "level"] {
        assert_near(&by_id(&weights["stats"], stat)["result"], 2.2);
    }
}
