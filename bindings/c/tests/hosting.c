#include "test.h"
#include <math.h>

#define ACCEPTED(command, ...) CHECK(command(__VA_ARGS__, &refusal) == SONMAT_OK && refusal == SONMAT_REFUSAL_NONE)

static SonmatSetup two_hosted_fighters(SonmatPack arena) {
    SonmatSetup setup;
    SonmatUnitId unit;
    OK(sonmat_setup_new(arena, &setup));
    for (SonmatSide side = SONMAT_SIDE_A; side <= SONMAT_SIDE_B; side++) {
        OK(sonmat_setup_add(setup, find(arena, SONMAT_TABLE_UNITS, "blade"), side, &unit));
        OK(sonmat_setup_set_control(setup, unit, SONMAT_CONTROL_HOST));
    }
    return setup;
}

static void a_fighter_enters_as_its_setup_says(SonmatPack arena) {
    SonmatSetup setup = two_hosted_fighters(arena);
    SonmatStatusId slowed = find(arena, SONMAT_TABLE_STATUSES, "slowed");
    SonmatStatId speed = find(arena, SONMAT_TABLE_STATS, "move_speed");
    SonmatSkillId claw = find(arena, SONMAT_TABLE_SKILLS, "claw");
    OK(sonmat_setup_set_position(setup, 1, (SonmatPoint){3, -4}));
    OK(sonmat_setup_set_stat(setup, 1, speed, 10));
    OK(sonmat_setup_set_resource(setup, 1, 1, 250));
    OK(sonmat_setup_set_statuses(setup, 1, &slowed, 1));
    OK(sonmat_setup_grant(setup, 1, claw));
    OK(sonmat_setup_set_time_limit(setup, 1));
    SonmatBattle battle = start(setup, 1);
    SonmatUnitState units[2];
    SonmatSkillOption options[7];
    SonmatModifier modifier;
    size_t count;
    double value;
    OK(sonmat_battle_advance(battle, 0));
    OK(sonmat_battle_units(battle, units, 2, &count));
    CHECK(units[0].health == 250 && units[0].max_health == 1000 && units[0].placement.position.y == -4);
    OK(sonmat_battle_stat(battle, 1, speed, &value));
    OK(sonmat_battle_modifiers(battle, 1, speed, &modifier, 1, &count));
    CHECK(value == 6 && modifier.status == slowed && modifier.kind == SONMAT_MODIFIER_KIND_PERCENT);
    OK(sonmat_battle_options(battle, 1, 2, options, 7, &count));
    CHECK(count == 7 && options[6].starts == claw);
    OK(sonmat_battle_advance(battle, 2));
    CHECK(next(battle, SONMAT_EVENT_KIND_ENDED).outcome == SONMAT_OUTCOME_TIMED_OUT);
    OK(sonmat_battle_free(battle));
}

static void the_host_moves_units_and_reports_hits(SonmatPack arena) {
    SonmatSetup setup = two_hosted_fighters(arena);
    OK(sonmat_setup_enable(setup, SONMAT_MODE_HOST_MOVES_UNITS));
    OK(sonmat_setup_enable(setup, SONMAT_MODE_HOST_DETECTS_HITS));
    SonmatBattle battle = start(setup, 1);
    SonmatSkillId slash = find(arena, SONMAT_TABLE_SKILLS, "slash");
    SonmatPoint spot = {-9, 5};
    SonmatPlacement placement;
    SonmatRefusal refusal;
    ACCEPTED(sonmat_battle_place, battle, 1, spot);
    ACCEPTED(sonmat_battle_walk, battle, 1, (SonmatPoint){1, 0});
    OK(sonmat_battle_advance(battle, 0.1));
    OK(sonmat_battle_placement(battle, 1, &placement));
    CHECK(placement.position.x == -9 && placement.velocity.x > 5.9);
    ACCEPTED(sonmat_battle_face, battle, 1, (SonmatPoint){0, 2});
    ACCEPTED(sonmat_battle_cast, battle, 1, slash, 2);
    OK(sonmat_battle_advance(battle, 0.14));
    SonmatEvent swept = next(battle, SONMAT_EVENT_KIND_SHAPE_SWEPT);
    CHECK(swept.time == 0.24 && swept.facing.y == 1 && swept.shape == find(arena, SONMAT_TABLE_SHAPES, "arc"));
    ACCEPTED(sonmat_battle_hit, battle, swept.shot, 2, spot);
    CHECK(next(battle, SONMAT_EVENT_KIND_HIT).target == 2);
    OK(sonmat_battle_hit(battle, swept.shot, 2, spot, &refusal));
    CHECK(refusal == SONMAT_REFUSAL_ALREADY_HIT);
    OK(sonmat_battle_free(battle));
}

static void a_dash_spends_a_charge_and_leaves_ghosts(SonmatPack arena) {
    SonmatBattle battle = start(two_hosted_fighters(arena), 1);
    SonmatSkillId dash = find(arena, SONMAT_TABLE_SKILLS, "dash");
    SonmatSkillOption option;
    SonmatRefusal refusal;
    SonmatGhost ghosts[4];
    size_t count;
    ACCEPTED(sonmat_battle_press, battle, 1, dash, 0);
    OK(sonmat_battle_option(battle, 1, dash, 2, &option));
    CHECK(option.refusal == SONMAT_REFUSAL_BUSY && option.charges == 1 && isinf(option.recharged_in));
    OK(sonmat_feel_track_body(battle, 1, 0, (SonmatPosition){1, 2, 3}, (SonmatPoint){1, 0}));
    OK(sonmat_battle_advance(battle, 0.15));
    OK(sonmat_feel_ghosts(battle, 0.15, ghosts, 4, &count));
    CHECK(count == 2 && ghosts[1].time == 0.1 && ghosts[1].position.z == 3 && ghosts[0].alpha < ghosts[1].alpha);
    // The cooldown of 2.5 s starts as the dash ends, at 0.35 s.
    OK(sonmat_battle_advance(battle, 0.35));
    OK(sonmat_battle_option(battle, 1, dash, 2, &option));
    CHECK(option.starts == dash && option.recharged_in == 2.35);
    OK(sonmat_battle_free(battle));
}

static void turns_wait_for_the_host(void) {
    SonmatPack pack;
    OK(sonmat_pack_open("examples/creatures", &pack));
    SonmatSetup setup = versus(pack, "red", "blue");
    for (SonmatUnitId unit = 1; unit <= 6; unit++) OK(sonmat_setup_set_control(setup, unit, SONMAT_CONTROL_HOST));
    SonmatBattle battle = start(setup, 1);
    SonmatRefusal refusal;
    SonmatUnitId awaited;
    size_t count;
    OK(sonmat_battle_advance(battle, 1));
    ACCEPTED(sonmat_battle_switch, battle, 1, 3);
    SonmatEvent switched = next(battle, SONMAT_EVENT_KIND_SWITCHED);
    CHECK(switched.unit == 1 && switched.target == 3);
    OK(sonmat_battle_awaited(battle, &awaited, 1, &count));
    CHECK(count == 1 && awaited == 3);
    ACCEPTED(sonmat_battle_pass, battle, 3);
    OK(sonmat_battle_free(battle));
    OK(sonmat_pack_free(pack));
}

void test_hosting(SonmatPack arena) {
    a_fighter_enters_as_its_setup_says(arena);
    the_host_moves_units_and_reports_hits(arena);
    a_dash_spends_a_charge_and_leaves_ghosts(arena);
    turns_wait_for_the_host();
}
