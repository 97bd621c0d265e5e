//! An Unreal profile with hit rules, enemies and encounters.

use super::assert_says;
use crate::support::{Desk, assert_covers, by_id, items};

const PROFILE: &str = "
[hits.blow]
critical = 'chance(a.luck + skill.keen)'
damage = '(a.power * amount - b.armour) * if(critical, 2, 1)'
[tables.characters]
table = 'DT_Heroes'
hp = 'Health'
stats = { power = 'Power', armour = 'Armour', luck = 'Luck' }
[tables.enemies]
table = 'DT_Foes'
stats.luck = 0
[tables.basic]
enabled = false
[tables.skills]
table = 'DT_Skills'
owner = '{Owner}'
rate = 'Rate'
cooldown = 99
duration = 'Time'
set.keen = '{Keen}'
";

/// A hero has one blow of 3 x 20 - 10, which fells the ogre only as a critical. Then the ogre fells it.
fn game(more: &str) -> Desk {
    Desk::with_sheets(
        &format!("{PROFILE}{more}"),
        &[
            ("DT_Heroes", "---,Health,Power,Armour,Luck Ann,50,20,5,0.2 Bo,50,20,5,0.6"),
            ("DT_Foes", "---,Health,Power,Armour Ogre,100,55,10"),
            ("DT_Skills", "---,Owner,Rate,Time,Keen Cut,Ann,3,1,0.1 Jab,Bo,3,1,0 Slam,Ogre,1,2,0"),
        ],
    )
}

#[test]
fn an_export_is_judged_by_real_fights_with_its_own_crits_and_defence() {
    let analysis = game("").json("analyze game --out report --no-proposals");
    assert_eq!(
        (analysis["yardstick"].as_str(), items(&analysis["characters"]).len()),
        (Some("encounters"), 2)
    );
    let members = &by_id(&analysis["encounters"], "Ogre")["members"];
    assert_covers(&by_id(members, "Ann")["clear_rate"], 0.3);
    assert_covers(&by_id(members, "Bo")["clear_rate"], 0.6);
}

#[test]
fn it_can_draw_further_tables_and_declare_encounters() {
    let desk = game(
        "[tables.teams]\nset = { id = 'den', units = 'Ogre' }\n[analysis.encounters.den]\nagainst = 'den'\nsize = 2",
    );
    // Two plain blows come to 100.
    assert_eq!(
        desk.json("analyze game --out report --no-proposals")["encounters"][0]["clear_rate"]["mean"],
        1.0
    );
}

#[test]
fn enemies_that_lack_a_stat_of_the_characters_are_not_read_as_0() {
    let desk = game("");
    desk.edit("game/profile.toml", "stats.luck = 0\n", "");
    assert_says(&desk.said("unknown-name"), "profile.toml:9", "Luck");
}
