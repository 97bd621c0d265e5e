use super::assert_says;
use crate::support::Desk;

const LINKED: &str = "
[tables.units]
table = 'Hero'
join = [{ table = 'Learns', key = '{id}', on = '{hero}', list.known = '{skill}', order = 'slot' }]
set = { hp = 1, skills = '{known}' }
[tables.skills]
table = 'Skill'
set = { duration = 1 }";

fn linked(links: &str) -> Desk {
    Desk::with_sheets(
        LINKED,
        &[
            ("Hero", "id,hp 1,5 2,5 3,5"),
            ("Skill", "id,x 007,1 8,1"),
            ("Learns", &format!("hero,slot,skill {links}")),
        ],
    )
}

#[test]
fn a_link_table_gives_each_row_its_list_in_order_and_ids_stay_as_written() {
    assert_eq!(linked("1,2,007 2,1,007 1,1,8").drawn("units", "id,skills"), "1,8;007 2,007 3,");
}

#[test]
fn a_link_that_matches_nothing_or_twice_names_both_places() {
    assert_says(&linked("1,1,8 9,1,8").said("unmatched-join"), "Learns.csv:3", "Hero.csv:1");
    assert_says(&linked("1,1,8 2,1,99").said("unknown-reference"), "Learns.csv:3", "Hero.csv:3");
    assert_says(&linked("1,1,8 1,2,8").said("duplicate-id"), "Learns.csv:3", "Learns.csv:2");
}

#[test]
fn two_tables_can_share_a_link_table() {
    let part = |table| {
        format!(
            "[[tables.units]]\ntable = '{table}'\nset = {{ hp = '{{hp}}' }}\n\
        join = [{{ table = 'Stat', key = '{{id}}', on = '{{id}}', wide = {{ name = '{{stat}}', value = 'value' }} }}]\n"
        )
    };
    let sheets =
        [("Hero", "id,name a,A"), ("Foe", "id,name b,B"), ("Stat", "id,stat,value a,HP,7 b,hp,9")];
    assert_eq!(
        Desk::with_sheets(&(part("Hero") + &part("Foe")), &sheets).drawn("units", "id,hp"),
        "a,7 b,9"
    );
}

#[test]
fn a_long_table_alone_turns_wide_and_a_stat_that_stands_twice_is_refused() {
    let profile = "stats.atk = 0\n[tables.units]\ntable = 'Stat'\ndistinct = '{id}'\nset = { hp = '{hp}', atk = '{atk}' }\n\
        join = [{ table = 'Stat', key = '{id}', on = '{id}', wide = { name = '{stat}', value = 'value' } }]";
    let desk = Desk::with_sheets(profile, &[("Stat", "id,stat,value a,hp,7 a,atk,2 b,hp,9")]);
    assert_eq!(desk.drawn("units", "id,hp,atk"), "a,7,2 b,9,");
    desk.edit("game/Stat.csv", "a,atk", "a,hp,8\na,atk");
    assert_says(&desk.said("duplicate-id"), "Stat.csv:2", "Stat.csv:3");
}

#[test]
fn a_join_of_one_row_names_both_places_also_where_only_the_filter_reads_it() {
    let profile = "[tables.units]\ntable = 'Hero'\nwhere = \"kind in ('a', 'b')\"\nset.hp = '{hp}'\n\
        join = [{ table = 'Class', key = '{class}', on = '{code}' }]";
    let desk =
        |heroes, classes| Desk::with_sheets(profile, &[("Hero", heroes), ("Class", classes)]);
    let classes = "id,code,kind,hp 1,x,a,5 2,y,b,6 3,z,c,7";
    assert_eq!(desk("id,class p,y q,z r,x", classes).drawn("units", "id,hp"), "p,6 r,5");
    assert_says(
        &desk("id,class p,y q,w r,x", classes).said("unmatched-join"),
        "Hero.csv:3",
        "Class.csv:1",
    );
    let twice =
        desk("id,class p,x q,y", "id,code,kind,hp 1,x,a,5 2,y,b,6 3,x,b,7").said("duplicate-id");
    assert!(twice.contains("Class.csv:2") && twice.contains("Class.csv:4"), "{twice}");
}

#[test]
fn rows_by_level_become_a_formula_of_the_level_and_a_key_can_be_computed() {
    let profile = "stats.level = 1\n[tables.units]\ntable = 'Hero'\ncolumns.family = 'floor(id / 100)'\nset.hp = 'choose(level, {all})'\n\
        join = [{ table = 'Growth', key = '{family}', on = '{kind}', list.all = '{hp}', order = 'level', separator = '+' }]";
    let desk = Desk::with_sheets(
        profile,
        &[("Hero", "id,x 101,1 205,1"), ("Growth", "kind,level,hp 1,2,20 1,1,10 2,1,30")],
    );
    assert_eq!(desk.drawn("units", "id,hp"), "101,choose(level, 10+20) 205,choose(level, 30)");
}
