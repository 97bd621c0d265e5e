//! Gameplay effects as statuses. Each figure is worked out by hand from Unreal's rules.

use serde_json::{Value, json};

use super::assert_says;
use crate::support::{Desk, number};

fn scalable(value: f64) -> Value {
    json!({"MagnitudeCalculationType": "EGameplayEffectMagnitudeCalculation::ScalableFloat", "ScalableFloatMagnitude": {"Value": value}})
}

fn modifier(attribute: &str, operation: &str, magnitude: Value) -> Value {
    json!({"Attribute": {"AttributeName": attribute}, "ModifierOp": format!("EGameplayModOp::{operation}"), "ModifierMagnitude": magnitude})
}

fn lasting(seconds: f64, more: Value) -> Value {
    let mut fields = json!({"DurationPolicy": "EGameplayEffectDurationType::HasDuration", "DurationMagnitude": scalable(seconds)});
    fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    fields
}

/// The mage casts `casts` times, for 1.5 s each, with a hit of 100 less armour at each end. The post has 20 armour.
fn game(casts: u8, effects: &[(&str, Value)], more: &str) -> Desk {
    let profile = format!(
        "limits.seconds = 20\nhits.strike.damage = 'amount * a.might - b.armour'\n\
         [tables.characters]\ntable = 'DT_Heroes'\nhp = 'Health'\nstats = {{ might = 'SpellPower', armour = 'Armor' }}\n[tables.basic]\nenabled = false\n\
         [tables.skills]\ntable = 'DT_Skills'\nowner = '{{Owner}}'\nrate = 1\ncooldown = 99\nduration = 1.5\neffects = 'Effects'\nset.charges = {casts}\n{more}"
    );
    let paths: Vec<String> =
        effects.iter().map(|(name, _)| format!("/Game/{name}.{name}_C")).collect();
    let skills = format!("---,Owner,Effects Bolt,Mage,{}", paths.join(";"));
    let desk = Desk::with_sheets(
        &profile,
        &[
            ("DT_Heroes", "---,Health,SpellPower,Armor Mage,9999,100,0 Post,9999,0,20"),
            ("DT_Skills", &skills),
        ],
    );
    for (name, fields) in effects {
        let class = json!({"Type": "BlueprintGeneratedClass", "Name": format!("{name}_C"), "SuperStruct": {"ObjectName": "Class'GameplayEffect'"}});
        desk.write(&format!("game/{name}.json"), json!([class, {"Type": format!("{name}_C"), "Name": format!("Default__{name}_C"), "Properties": fields}]).to_string());
    }
    desk
}

/// Each hit, as `time:damage`.
#[track_caller]
fn hits(desk: &Desk) -> String {
    let fight = desk.run("fight game --a Mage --b Post --json");
    assert_eq!(fight.code, 0, "{}{}", fight.err, fight.out);
    let hits = fight.lines().into_iter().filter(|event| event["kind"] == "hit");
    hits.map(|hit| format!("{}:{}", number(&hit["t"]), number(&hit["damage"])))
        .collect::<Vec<_>>()
        .join(" ")
}

fn poison(more: Value) -> Value {
    let mut fields = lasting(2.0, more);
    fields["Period"] = json!({"Value": 1.0});
    fields["Modifiers"] = json!([modifier("Health", "Additive", scalable(-5.0))]);
    fields
}

#[test]
fn a_periodic_effect_runs_as_it_lands_and_then_each_period_unless_it_says_not_to() {
    assert_eq!(hits(&game(1, &[("GE_Poison", poison(json!({})))], "")), "1.5:80 1.5:5 2.5:5 3.5:5");
    let later = poison(json!({"bExecutePeriodicEffectOnApplication": false}));
    assert_eq!(hits(&game(1, &[("GE_Poison", later)], "")), "1.5:80 2.5:5 3.5:5");
}

#[test]
fn stacks_follow_the_effects_policies() {
    for (policies, after_the_second_cast) in [
        (json!({}), "3:10 4:10 5:10"),
        (json!({"StackLimitCount": 1}), "3:5 4:5 5:5"),
        (json!({"StackPeriodResetPolicy": "NeverReset"}), "3.5:10 4.5:10"),
        (
            json!({"StackDurationRefreshPolicy": "NeverRefresh", "StackPeriodResetPolicy": "NeverReset"}),
            "3.5:10",
        ),
        (
            json!({"StackExpirationPolicy": "RemoveSingleStackAndRefreshDuration"}),
            "3:10 4:10 5:10 6:5 7:5",
        ),
        (json!({"StackingType": "EGameplayEffectStackingType::None"}), "3:5 3.5:5 4:5 5:5"),
    ] {
        let mut fields = poison(policies);
        fields
            .as_object_mut()
            .unwrap()
            .entry("StackingType")
            .or_insert(json!("EGameplayEffectStackingType::AggregateByTarget"));
        assert_eq!(
            hits(&game(2, &[("GE_Poison", fields)], "")),
            format!("1.5:80 1.5:5 2.5:5 3:80 {after_the_second_cast}")
        );
    }
}

#[test]
fn modifiers_add_up_as_in_unreal() {
    let shred = |modifiers: Value| {
        lasting(
            9.0,
            json!({"Modifiers": modifiers, "StackingType": "AggregateBySource", "StackLimitCount": 5}),
        )
    };
    let of_source = json!({"MagnitudeCalculationType": "AttributeBased", "AttributeBasedMagnitude": {
        "Coefficient": {"Value": -0.03}, "BackingAttribute": {"AttributeToCapture": {"AttributeName": "SpellPower"}},
    }});
    for (modifiers, damage) in [
        // (20 - 2) x 0.75, and then (20 - 4) x 0.5.
        (
            json!([
                modifier("Armor", "Additive", scalable(-2.0)),
                modifier("Armor", "Multiplicitive", scalable(0.75))
            ]),
            "3:86.5 4.5:92",
        ),
        (json!([modifier("Armor", "Division", scalable(2.5))]), "3:92 4.5:95"),
        (json!([modifier("Armor", "Override", scalable(1.0))]), "3:99 4.5:99"),
        (json!([modifier("Armor", "Additive", of_source)]), "3:83 4.5:86"),
    ] {
        assert_eq!(
            hits(&game(3, &[("GE_Shred", shred(modifiers))], "")),
            format!("1.5:80 {damage}")
        );
    }
}

#[test]
fn tags_stun_and_decide_what_lands_in_fields_and_in_components() {
    let ice = lasting(
        2.0,
        json!({"InheritableOwnedTagsContainer": {"CombinedTags": ["State.Cold.Stun"]}}),
    );
    let shatter = json!({"Modifiers": [modifier("Damage", "Additive", scalable(7.0))], "ApplicationTagRequirements": {"RequireTags": ["State.Cold"]}});
    let desk = game(2, &[("GE_Shatter", shatter), ("GE_Ice", ice)], "");
    assert_eq!(hits(&desk), "1.5:80 3:80 3:7");
    assert_eq!(desk.drawn("statuses", "id,stuns,tags"), "GE_Ice,true,State.Cold.Stun");

    std::fs::remove_file(desk.path("game/GE_Ice.json")).unwrap();
    desk.write(
        "game/GE_Ice.t3d",
        "Begin Object Class=/Game/GE_Ice.GE_Ice_C Name=\"Default__GE_Ice_C\"\n\
         Begin Object Class=/Script/GameplayAbilities.TargetTagsGameplayEffectComponent Name=\"Tags_0\"\nEnd Object\n\
         Begin Object Name=\"Tags_0\"\nInheritableGrantedTagsContainer=(Added=(GameplayTags=((TagName=\"State.Cold\"))))\nEnd Object\n\
         DurationPolicy=HasDuration\nDurationMagnitude=(ScalableFloatMagnitude=(Value=2.000000))\nEnd Object\n",
    );
    assert_eq!(hits(&desk), "1.5:80 3:80 3:7");
    assert_eq!(desk.drawn("statuses", "id,stuns,tags"), "GE_Ice,,State.Cold");
}

#[test]
fn what_only_the_games_code_knows_is_named_and_never_taken_as_0() {
    let by_caller = json!({"MagnitudeCalculationType": "SetByCaller", "SetByCallerMagnitude": {"DataTag": {"TagName": "Data.Burn"}}});
    let burn = [("GE_Burn", json!({"Modifiers": [modifier("Health", "Additive", by_caller)]}))];
    assert_says(&game(1, &burn, "").said("missing-setting"), "GE_Burn.json", "Data.Burn");
    assert_eq!(
        hits(&game(
            1,
            &burn,
            "[tables.gameplay_effects]\nset_by_caller.'Data.Burn' = '-a.might / 4'"
        )),
        "1.5:80 1.5:25"
    );

    let odd = json!({"Modifiers": [modifier("Stamina", "Additive", scalable(-1.0))], "Executions": [{"CalculationClass": "X"}]});
    let desk = game(1, &[("GE_Odd", odd)], "");
    let warning = desk.said("unmodelled-effect");
    assert!(warning.contains("Stamina") && warning.contains("Executions"), "{warning}");
    desk.edit("game/GE_Odd.json", "Class'GameplayEffect'", "BlueprintGeneratedClass'GE_Base_C'");
    assert_says(&desk.said("missing-parent"), "GE_Odd.json", "GE_Base");
    std::fs::rename(desk.path("game/GE_Odd.json"), desk.path("GE_Odd.json")).unwrap();
    desk.write(
        "game/GE_Other.json",
        json!([{"Type": "X_C", "Name": "Default__X_C", "Properties": {}}]).to_string(),
    );
    assert_says(&desk.said("unknown-reference"), "DT_Skills.csv:2", "GE_Odd");
}

#[test]
fn an_instant_effect_with_a_chance_lands_whole_or_not_at_all() {
    let harms = [-3.0, -4.0].map(|own| modifier("Health", "Additive", scalable(own)));
    let twin = json!({"Modifiers": harms, "ChanceToApplyToTarget": {"Value": 0.5}});
    let all = hits(&game(13, &[("GE_Twin", twin)], ""));
    let times_of =
        |damage: &str| all.split(' ').filter_map(|hit| hit.strip_suffix(damage)).collect();
    let [casts, first, second]: [Vec<&str>; 3] = [":80", ":3", ":4"].map(times_of);
    assert_eq!(first, second);
    assert!(casts.len() == 13 && (1..13).contains(&first.len()), "{all}");
}
