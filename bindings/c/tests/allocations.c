#include "test.h"

#ifdef COUNTS_ALLOCATIONS
static size_t allocations;

// The linker sends each call of `name` to `__wrap_name`.
#define COUNT(type, name, parameters, arguments)                                                                       \
    type __real_##name parameters;                                                                                     \
    type __wrap_##name parameters {                                                                                    \
        allocations++;                                                                                                 \
        return __real_##name arguments;                                                                                \
    }

COUNT(void *, malloc, (size_t size), (size))
COUNT(void *, calloc, (size_t count, size_t size), (count, size))
COUNT(void *, realloc, (void *old, size_t size), (old, size))
COUNT(int, posix_memalign, (void **result, size_t alignment, size_t size), (result, alignment, size))

static size_t allocations_in(SonmatBattle battle, int frames) {
    size_t before = allocations, count, corners, drawn = 0;
    for (int frame = 0; frame < frames; frame++) {
        static SonmatEvent events[64];
        static SonmatUnitState units[8];
        static SonmatProjectile projectiles[64];
        static SonmatSkillOption options[8];
        static SonmatRibbon ribbons[8];
        static SonmatVertex vertices[400];
        static SonmatGhost ghosts[16];
        SonmatProgress progress;
        SonmatRefusal refusal;
        SonmatPoint shake;
        OK(sonmat_battle_press(battle, 1, 1 + frame / 10 % 9, 0, &refusal));
        OK(sonmat_battle_advance(battle, 1.0 / 30));
        OK(sonmat_battle_progress(battle, &progress));
        OK(sonmat_battle_read_events(battle, events, 64, &count));
        FAILS(BUFFER_TOO_SMALL, sonmat_battle_units(battle, NULL, 0, &count));
        OK(sonmat_battle_units(battle, units, 8, &count));
        OK(sonmat_battle_projectiles(battle, projectiles, 64, &count));
        OK(sonmat_battle_options(battle, 1, 2, options, 8, &count));
        SonmatPosition at = {units[0].placement.drawn.x, units[0].placement.drawn.y, 0};
        OK(sonmat_feel_track_body(battle, 1, progress.now, at, units[0].placement.facing));
        OK(sonmat_feel_track_weapon(battle, 1, SONMAT_HAND_RIGHT, progress.now, at, at));
        OK(sonmat_feel_shake(battle, progress.now, &shake));
        OK(sonmat_feel_ghosts(battle, progress.now, ghosts, 16, &count));
        OK(sonmat_feel_ribbons(battle, progress.now, ribbons, 8, &count, vertices, 400, &corners));
        CHECK(progress.outcome == SONMAT_OUTCOME_NONE);
        drawn += corners;
    }
    CHECK(drawn > 0);
    return allocations - before;
}

void test_allocations(SonmatPack arena) {
    SonmatSetup setup = versus(arena, "hero", "boss");
    OK(sonmat_setup_set_control(setup, 1, SONMAT_CONTROL_HOST));
    OK(sonmat_setup_mark(setup, 1, SONMAT_MARK_IMMORTAL));
    OK(sonmat_setup_mark(setup, 2, SONMAT_MARK_IMMORTAL));
    SonmatBattle battle = start(setup, 1);
    // Feel's lists grow until the most shakes, trails and ghosts have overlapped.
    allocations_in(battle, 2700);
    CHECK(allocations_in(battle, 1800) == 0);
    // The digest allocates, which shows that the count can see it.
    OK(sonmat_battle_start_digest(battle));
    CHECK(allocations_in(battle, 180) > 0);
    OK(sonmat_battle_free(battle));
}
#else
void test_allocations(SonmatPack arena) {
    (void)arena;
    puts("Allocations are counted only on Linux.");
}
#endif
