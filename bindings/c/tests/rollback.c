#include "test.h"
#include <math.h>

static void test_sync_test(SonmatBattle battle) {
    SonmatSyncTest test;
    uint32_t frame;
    bool is_first = true;
    FAILS(BAD_ARGUMENT, sonmat_sync_test_new(0, &test));
    OK(sonmat_sync_test_new(4, &test));
    while (sonmat_sync_test_next_frame(test, battle, &frame) == SONMAT_OK) {
        CHECK(frame <= 6);
        OK(sonmat_battle_advance(battle, frame == 6 && is_first ? 0.2 : 0.1));
        is_first &= frame != 6;
    }
    SAYS("frame 6 ");
    OK(sonmat_sync_test_free(test));
    FAILS(BAD_HANDLE, sonmat_sync_test_next_frame(test, battle, &frame));
}

static void test_playback(SonmatPack arena, SonmatBattle recorded) {
    SonmatBattle playback;
    SonmatProgress progress;
    SonmatRefusal refusal;
    uint64_t first, second;
    size_t count;
    OK(sonmat_battle_advance(recorded, 2));
    FAILS(BAD_ARGUMENT, sonmat_battle_reseed(recorded, 1));
    FAILS(BUFFER_TOO_SMALL, sonmat_battle_recording(recorded, NULL, 0, &count));
    uint8_t *bytes = malloc(count);
    OK(sonmat_battle_recording(recorded, bytes, count, &count));
    FAILS(BAD_DATA, sonmat_battle_play(arena, bytes, count / 2, &playback));
    OK(sonmat_battle_play(arena, bytes, count, &playback));
    free(bytes);
    FAILS(BAD_ARGUMENT, sonmat_battle_pass(playback, 1, &refusal));
    OK(sonmat_battle_advance(playback, INFINITY));
    OK(sonmat_battle_progress(playback, &progress));
    OK(sonmat_battle_checksum(recorded, &first));
    OK(sonmat_battle_checksum(playback, &second));
    CHECK(first == second && progress.is_over && progress.outcome == SONMAT_OUTCOME_NONE);
    OK(sonmat_battle_free(playback));
}

void test_rollback(SonmatPack arena) {
    SonmatSetup setup = versus(arena, "hero", "boss");
    SonmatBattle recorded, none = {0};
    SonmatSpawned spawned;
    SonmatRefusal refusal;
    const double five[5] = {0};
    size_t count;
    OK(sonmat_battle_record(setup, 1, &recorded));
    test_playback(arena, recorded);
    FAILS(NOT_FOUND, sonmat_battle_spawn(recorded, setup, 3, &spawned));
    FAILS(BAD_ARGUMENT, sonmat_setup_set_faction(setup, 1, 16));
    FAILS(NOT_FOUND, sonmat_setup_set_policy(setup, 1, "nobody's"));
    OK(sonmat_setup_enable(setup, SONMAT_MODE_ENDLESS));

    SonmatBattle battle = start(setup, 1);
    FAILS(BAD_ARGUMENT, sonmat_battle_advance(battle, INFINITY));
    FAILS(BAD_ARGUMENT, sonmat_battle_recording(battle, NULL, 0, &count));
    FAILS(BAD_ARGUMENT, sonmat_battle_end(battle, 99, &refusal));
    FAILS(BAD_ARGUMENT, sonmat_battle_send(battle, 1, 1, five, 5, 0, NULL, &refusal));
    FAILS(BAD_HANDLE, sonmat_battle_copy_from(battle, none));
    OK(sonmat_battle_copy_from(battle, battle));
    OK(sonmat_battle_apply(battle, 1, 9999, 0, 1, NULL, NULL, &refusal));
    CHECK(refusal == SONMAT_REFUSAL_NO_SUCH_ROW);
    test_sync_test(battle);
    OK(sonmat_battle_free(battle));
    OK(sonmat_battle_free(recorded));
}
