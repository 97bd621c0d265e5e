//! What a pack has, by id, for a front end to show.

use serde_json::{Value, json};
use sonmat::campaign::{Map, TileMap};
use sonmat::{Form, Pack, ResourceId, Shape, SkillId, UnitKind};
use sonmat_engine::rules::{Action, Effect, Moment, Space};

fn object<'k>(entries: impl IntoIterator<Item = (&'k String, Value)>) -> Value {
    entries.into_iter().map(|(id, value)| (id.clone(), value)).collect()
}

/// Its units, skills and the rest.
pub fn of_rules(pack: &Pack) -> Value {
    let (inner, rules) = (pack.compiled(), &pack.compiled().rules);
    let side = |half: f64| (half < Space::FARTHEST).then_some(half * 2.0);
    let units = rules.units.entries().filter(|(kind, _)| *kind != inner.blank);
    let ids = |kinds: &mut dyn Iterator<Item = UnitKind>| -> Value {
        kinds.map(|kind| pack.id_of_unit(kind)).collect()
    };
    let starters = inner.content.settings.iter().flat_map(|settings| &settings.starters);
    json!({
        "name": inner.name,
        "name_ko": inner.name_ko,
        "has_turns": pack.has_turns(),
        "space": rules.space.map(|space| json!({"width": side(space.corner.x), "height": side(space.corner.y)})),
        "units": object(units.map(|(kind, def)| (&def.id, unit(pack, kind)))),
        "skills": object(rules.skills.entries().map(|(id, def)| (&def.id, skill(pack, id)))),
        "statuses": object(rules.statuses.entries().map(|(id, def)| (&def.id, json!(inner.status_names[id])))),
        "elements": object(rules.chart.elements.entries().map(|(id, name)| (name, json!(inner.element_names[id])))),
        "teams": object(inner.teams.iter().map(|(id, team)| (id, ids(&mut team.units())))),
        "shapes": object(rules.shapes.iter().map(|def| (&def.id, shape(def)))),
        "assets": object(rules.cues.iter().map(|cue| (&cue.id, json!(cue.asset)))),
        "starters": ids(&mut starters.copied()),
    })
}

fn unit(pack: &Pack, kind: UnitKind) -> Value {
    let (rules, info) = (&pack.compiled().rules, &pack.compiled().units[kind]);
    let def = &rules.units[kind];
    json!({
        "name": info.name,
        "notes": info.notes,
        "role": info.role,
        "is_ranked": info.ranked,
        "elements": def.elements.iter().map(|id| &rules.chart.elements[*id]).collect::<Vec<_>>(),
        "skills": def.skills.iter().map(|id| &rules.skills[*id].id).collect::<Vec<_>>(),
        "stage": info.stage,
        "evolves_to": info.evolution.map(|(next, _)| pack.id_of_unit(next)),
        "evolves_at": info.evolution.map(|(_, level)| level),
    })
}

fn skill(pack: &Pack, id: SkillId) -> Value {
    let (rules, info) = (&pack.compiled().rules, &pack.compiled().skills[id]);
    let def = &rules.skills[id];
    let does = |test: fn(&Effect) -> bool| def.timeline.iter().any(|(_, act)| test(&act.effect));
    let blow = |(moment, action): &(Moment, Action)| match (
        moment,
        &action.effect,
        rules.selectors[action.target].shape,
    ) {
        (Moment::At(at), Effect::Hit(_), Some(shape)) => {
            Some(json!({"at": at.seconds(), "shape": rules.shapes[shape].id}))
        }
        (Moment::At(at), Effect::Launch(_), _) => Some(json!({"at": at.seconds(), "shape": null})),
        _ => None,
    };
    json!({
        "name": info.name,
        "description": info.description,
        "blows": def.timeline.iter().filter_map(blow).collect::<Value>(),
        "element": def.element.map(|id| &rules.chart.elements[id]),
        "tier": info.tier,
        "follow_up": def.follow_up.map(|id| &rules.skills[id].id),
        "hits": does(|effect| matches!(effect, Effect::Hit(_) | Effect::Launch(_))),
        "heals": does(|effect| matches!(effect, Effect::Heal(_) | Effect::Gain(ResourceId::HEALTH))),
        "captures": does(|effect| matches!(effect, Effect::Capture)),
    })
}

fn shape(&Shape { form, offset, .. }: &Shape) -> Value {
    match form {
        Form::Circle { radius } => json!({"kind": "circle", "offset": offset, "radius": radius}),
        Form::Cone { radius, degrees } => {
            json!({"kind": "cone", "offset": offset, "radius": radius, "degrees": degrees})
        }
        Form::Box { length, width } => {
            json!({"kind": "box", "offset": offset, "length": length, "width": width})
        }
        _ => Value::Null,
    }
}

/// Its items, trainers, quests and maps.
pub fn of_campaign(pack: &Pack) -> Value {
    let (content, rules) = (pack.content(), &pack.compiled().rules);
    json!({
        "items": object(content.items.iter().map(|(id, item)| (id, json!({
            "name": item.name,
            "description": item.description,
            "price": item.price,
            "buy_back": item.buy_back(),
            "skill": item.skill.map(|skill| &rules.skills[skill].id),
            "slot": item.equips.as_ref().map(|(_, slot)| slot),
        })))),
        "trainers": object(content.trainers.iter().map(|(id, own)| {
            (id, json!({"name": own.name, "sprite": own.sprite, "level": own.level}))
        })),
        "npcs": object(content.npcs.iter().map(|(id, own)| {
            (id, json!({"name": own.name, "sprite": own.sprite, "heals": own.heals, "sells": own.sells}))
        })),
        "quests": object(content.quests.iter().map(|(id, own)| {
            (id, json!({"name": own.name, "description": own.description, "giver": own.giver, "objectives": own.objectives}))
        })),
        "maps": object(content.maps.iter().map(|(id, own)| (id, map(own)))),
        "encounters": content.encounters.iter().map(|row| {
            let species: Vec<_> = row.species.iter().map(|kind| pack.id_of_unit(*kind)).collect();
            json!({"area": row.area, "species": species, "levels": row.levels})
        }).collect::<Value>(),
    })
}

fn map(map: &Map) -> Value {
    let tiles @ TileMap { size: [width, height], .. } = &*map.tiles;
    let mark = |tile| match (tiles.blocks(tile), tiles.has_encounters(tile)) {
        (true, _) => '#',
        (false, true) => '"',
        (false, false) => '.',
    };
    let row = |y| (0..*width).map(|x| mark([x, y])).collect::<String>();
    json!({
        "name": map.name,
        "terrain": map.terrain,
        "size": tiles.size,
        "tile_size": tiles.tile_size,
        "tile_sets": tiles.tile_sets,
        "layers": tiles.layers,
        "ground": (0..*height).map(row).collect::<Value>(),
        "people": map.people,
        "warps": map.warps,
    })
}
