#include "test.h"
#include <math.h>

static void null_is_an_error_and_does_nothing(SonmatPack arena, SonmatBattle battle) {
    SonmatPack pack = arena;
    SonmatBattle restored;
    SonmatEvent event;
    SonmatUnitState units[2];
    size_t count;
    FAILS(BAD_ARGUMENT, sonmat_pack_open(NULL, &pack));
    SAYS("`folder` is null");
    CHECK(pack.handle == 0);
    FAILS(BAD_ARGUMENT, sonmat_pack_open("examples/duel", NULL));
    FAILS(BAD_ARGUMENT, sonmat_pack_open("\xff", &pack));
    FAILS(BAD_ARGUMENT, sonmat_battle_restore(arena, NULL, 8, &restored));
    FAILS(BAD_ARGUMENT, sonmat_battle_units(battle, NULL, 2, &count));
    FAILS(BAD_ARGUMENT, sonmat_battle_units(battle, units, 2, NULL));
    FAILS(BAD_ARGUMENT, sonmat_battle_read_events(battle, NULL, 1, &count));
    FAILS(BAD_ARGUMENT, sonmat_battle_read_events(battle, &event, 1, NULL));
    FAILS(BAD_ARGUMENT, sonmat_battle_cast(battle, 1, find(arena, SONMAT_TABLE_SKILLS, "dash"), 2, NULL));
    OK(sonmat_battle_units(battle, units, 2, &count));
    CHECK(units[0].casting == 0);
    CHECK(next(battle, SONMAT_EVENT_KIND_ENTERED).unit == 1);
}

static void a_stale_handle_is_an_error(SonmatPack arena) {
    SonmatBattle freed = start(versus(arena, "hero", "boss"), 1), zero = {0}, pack = {arena.handle};
    OK(sonmat_battle_free(freed));
    SonmatBattle successor = start(versus(arena, "hero", "boss"), 1), stale[] = {freed, zero, pack};
    for (int index = 0; index < 3; index++) {
        FAILS(BAD_HANDLE, sonmat_battle_advance(stale[index], 1));
        FAILS(BAD_HANDLE, sonmat_battle_free(stale[index]));
    }
    FAILS(BAD_HANDLE, sonmat_battle_reload(successor, (SonmatPack){successor.handle}));
    OK(sonmat_battle_free(successor));
}

static void numbers_out_of_range_are_errors_or_refusals(SonmatPack arena, SonmatBattle battle) {
    // 65537 would be unit 1, if it were cut to the engine's 16 bits.
    const uint32_t ids[] = {0, 999, 65537, UINT32_MAX};
    SonmatRefusal refusal;
    SonmatShape shape;
    SonmatGauge gauge;
    SonmatPosition nowhere = {NAN, 0, 0};
    uint32_t number;
    size_t count;
    for (int index = 0; index < 4; index++) {
        OK(sonmat_battle_cast(battle, ids[index], 1, 2, &refusal));
        CHECK(refusal == SONMAT_REFUSAL_NO_SUCH_UNIT);
        OK(sonmat_battle_cast(battle, 1, ids[index], 2, &refusal));
        CHECK(refusal == SONMAT_REFUSAL_NO_SUCH_SKILL);
        FAILS(NOT_FOUND, sonmat_pack_shape(arena, ids[index], &shape));
        FAILS(NOT_FOUND, sonmat_battle_resource(battle, ids[index], 1, &gauge));
        FAILS(NOT_FOUND, sonmat_battle_resource(battle, 1, ids[index], &gauge));
        FAILS(NOT_FOUND, sonmat_battle_modifiers(battle, 1, ids[index], NULL, 0, &count));
    }
    FAILS(BAD_ARGUMENT, sonmat_pack_count(arena, 999, &number));
    FAILS(BAD_ARGUMENT, sonmat_battle_advance(battle, -1));
    FAILS(BAD_ARGUMENT, sonmat_battle_advance(battle, NAN));
    FAILS(BAD_ARGUMENT, sonmat_feel_track_weapon(battle, 1, SONMAT_HAND_LEFT, 0, nowhere, nowhere));
}

static void a_small_buffer_loses_nothing(SonmatPack arena, SonmatBattle battle) {
    // On the heap, where valgrind sees a write past the end.
    SonmatUnitState *unit = malloc(sizeof *unit);
    char *text = malloc(5);
    size_t count;
    FAILS(BUFFER_TOO_SMALL, sonmat_battle_units(battle, unit, 1, &count));
    CHECK(count == 2 && unit->id == 1);
    FAILS(BUFFER_TOO_SMALL, sonmat_pack_name(arena, SONMAT_TABLE_UNITS, 1, text, 5, &count));
    CHECK(count == sizeof "blade" && text[0] == '\0');
    OK(sonmat_battle_read_events(battle, NULL, 0, &count));
    CHECK(next(battle, SONMAT_EVENT_KIND_ENTERED).unit == 2);
    free(unit);
    free(text);
}

void test_misuse(SonmatPack arena) {
    SonmatSetup setup = versus(arena, "hero", "boss");
    OK(sonmat_setup_set_control(setup, 1, SONMAT_CONTROL_HOST));
    FAILS(NOT_FOUND, sonmat_setup_set_control(setup, 3, SONMAT_CONTROL_HOST));
    FAILS(BAD_ARGUMENT, sonmat_setup_set_search(setup, 2, 100001));
    SonmatBattle battle = start(setup, 1);
    OK(sonmat_battle_advance(battle, 0));
    null_is_an_error_and_does_nothing(arena, battle);
    a_small_buffer_loses_nothing(arena, battle);
    a_stale_handle_is_an_error(arena);
    numbers_out_of_range_are_errors_or_refusals(arena, battle);
    OK(sonmat_battle_free(battle));
}
