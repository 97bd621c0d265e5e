#include "test.h"

// Frees the battle.
static uint64_t future_of(SonmatBattle battle) {
    uint64_t digest;
    OK(sonmat_battle_start_digest(battle));
    OK(sonmat_battle_advance(battle, 3));
    OK(sonmat_battle_digest(battle, &digest));
    OK(sonmat_battle_free(battle));
    return digest;
}

void test_saving(SonmatPack arena) {
    SonmatBattle battle = start(versus(arena, "hero", "boss"), 1), copy;
    SonmatLoader loader;
    SonmatPack edited;
    size_t size;
    double attack;
    OK(sonmat_battle_advance(battle, 2));
    FAILS(BUFFER_TOO_SMALL, sonmat_battle_snapshot(battle, NULL, 0, &size));
    uint8_t *bytes = malloc(size);
    OK(sonmat_battle_snapshot(battle, bytes, size, &size));

    OK(sonmat_battle_clone(battle, &copy));
    uint64_t future = future_of(copy);
    OK(sonmat_battle_restore(arena, bytes, size, &copy));
    CHECK(future_of(copy) == future);
    FAILS(BAD_DATA, sonmat_battle_restore(arena, bytes, size - 1, &copy));
    OK(sonmat_battle_reset(battle, 1));
    OK(sonmat_battle_advance(battle, 2));
    OK(sonmat_battle_clone(battle, &copy));
    CHECK(future_of(copy) == future);

    OK(sonmat_loader_new(&loader));
    OK(sonmat_loader_set(loader, "units.blade.atk", "99"));
    OK(sonmat_loader_open(loader, "examples/arena", &edited));
    FAILS(BAD_DATA, sonmat_battle_restore(edited, bytes, size, &copy));
    OK(sonmat_battle_restore_edited(edited, bytes, size, &copy));
    OK(sonmat_battle_reload(battle, edited));
    CHECK(next(battle, SONMAT_EVENT_KIND_RULES_RELOADED).time == 2);
    OK(sonmat_battle_stat(battle, 1, find(edited, SONMAT_TABLE_STATS, "atk"), &attack));
    uint64_t edited_future = future_of(battle);
    CHECK(attack == 99 && edited_future != future && future_of(copy) == edited_future);
    OK(sonmat_pack_free(edited));
    OK(sonmat_loader_free(loader));
    free(bytes);
}
