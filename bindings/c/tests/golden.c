#include "test.h"
#include <inttypes.h>

void test_golden_fights(void) {
    FILE *file = fopen("bindings/golden.csv", "r");
    char line[256], name[64], a[64], b[64], folder[128];
    int fights = 0;
    CHECK(file != NULL && fgets(line, sizeof line, file) != NULL);
    for (; fgets(line, sizeof line, file) != NULL; fights++) {
        uint64_t seed, expected, digest;
        uint32_t rollouts;
        SonmatPack pack;
        SonmatProgress progress;
        const char *format = "%63[^,],%63[^,],%63[^,],%" SCNu64 ",%" SCNu32 ",%" SCNx64;
        CHECK(sscanf(line, format, name, a, b, &seed, &rollouts, &expected) == 6);
        snprintf(folder, sizeof folder, "examples/%s", name);
        OK(sonmat_pack_open(folder, &pack));
        SonmatSetup setup = versus(pack, a, b);
        if (rollouts > 0) OK(sonmat_setup_set_search(setup, 2, rollouts));
        SonmatBattle battle = start(setup, seed);
        OK(sonmat_pack_free(pack));
        OK(sonmat_battle_start_digest(battle));
        do {
            OK(sonmat_battle_advance(battle, 0.37));
            OK(sonmat_battle_progress(battle, &progress));
        } while (progress.outcome == SONMAT_OUTCOME_NONE);
        OK(sonmat_battle_digest(battle, &digest));
        check(digest == expected, line, __FILE__, __LINE__);
        CHECK(next(battle, SONMAT_EVENT_KIND_ENDED).outcome == progress.outcome);
        OK(sonmat_battle_free(battle));
    }
    CHECK(fights > 0);
    fclose(file);
}
