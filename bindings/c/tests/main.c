#include "test.h"

void check(bool holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s\nThe last error: %s\n", file, line, text, sonmat_last_error());
    exit(1);
}

uint32_t find(SonmatPack pack, SonmatTable table, const char *name) {
    uint32_t id;
    OK(sonmat_pack_find(pack, table, name, &id));
    return id;
}

SonmatSetup versus(SonmatPack pack, const char *a, const char *b) {
    SonmatSetup setup;
    OK(sonmat_setup_versus(pack, a, b, &setup));
    return setup;
}

SonmatBattle start(SonmatSetup setup, uint64_t seed) {
    SonmatBattle battle;
    OK(sonmat_battle_new(setup, seed, &battle));
    OK(sonmat_setup_free(setup));
    return battle;
}

SonmatEvent next(SonmatBattle battle, SonmatEventKind kind) {
    SonmatEvent event;
    size_t count;
    do {
        OK(sonmat_battle_read_events(battle, &event, 1, &count));
        CHECK(count == 1);
    } while (event.kind != kind);
    return event;
}

int main(void) {
    SonmatPack arena;
    CHECK(sonmat_version() == SONMAT_VERSION);
    OK(sonmat_pack_open("examples/arena", &arena));
    test_loading(arena);
    test_misuse(arena);
    test_hosting(arena);
    test_saving(arena);
    test_allocations(arena);
    test_rollback(arena);
    test_script();
    test_campaign();
    test_golden_fights();
    OK(sonmat_pack_free(arena));
    puts("The C tests passed.");
    return 0;
}
