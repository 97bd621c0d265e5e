// The script that every binding plays. Its pack's manifest explains the rows.
#include "test.h"
#include <inttypes.h>

typedef struct {
    char verb[16], name[128];
    uint32_t unit, other, refused;
    SonmatPoint at;
} Row;

#define IS(word) (strcmp(row->verb, word) == 0)
#define ID(table) find(pack, SONMAT_TABLE_##table, row->name)

static SonmatUnitId add(SonmatPack pack, SonmatSetup setup, const Row *row) {
    SonmatUnitId unit;
    OK(sonmat_setup_add(setup, ID(UNITS), row->other, &unit));
    OK(sonmat_setup_set_control(setup, unit, SONMAT_CONTROL_HOST));
    OK(sonmat_setup_set_position(setup, unit, row->at));
    return unit;
}

static uint64_t checksum(SonmatBattle battle) {
    uint64_t result;
    OK(sonmat_battle_checksum(battle, &result));
    return result;
}

static SonmatError send_row(SonmatPack pack, SonmatBattle battle, const Row *row, SonmatRefusal *result) {
    const SonmatUnitId unit = row->unit, other = row->other;
    const double numbers[] = {row->at.x, row->at.y};
    SonmatProjectile shots[8] = {{0}};
    size_t count;
    OK(sonmat_battle_projectiles(battle, shots, 8, &count));
    if (IS("cast")) return sonmat_battle_cast(battle, unit, ID(SKILLS), other, result);
    if (IS("cast_at")) return sonmat_battle_cast_at(battle, unit, ID(SKILLS), row->at, result);
    if (IS("press")) return sonmat_battle_press(battle, unit, ID(SKILLS), 0, result);
    if (IS("walk")) return sonmat_battle_walk(battle, unit, row->at, result);
    if (IS("face")) return sonmat_battle_face(battle, unit, row->at, result);
    if (IS("place")) return sonmat_battle_place(battle, unit, row->at, result);
    if (IS("hit")) return sonmat_battle_hit(battle, shots[0].shot, other, row->at, result);
    if (IS("signal")) return sonmat_battle_signal(battle, unit, ID(SIGNALS), result);
    if (IS("send")) return sonmat_battle_send(battle, unit, ID(SIGNALS), numbers, 2, other, NULL, result);
    if (IS("apply")) return sonmat_battle_apply(battle, unit, ID(STATUSES), other, 1, numbers, numbers + 1, result);
    if (IS("dispel")) return sonmat_battle_dispel(battle, unit, ID(STATUSES), 0, result);
    if (IS("revive")) return sonmat_battle_revive(battle, unit, row->at.x, result);
    if (IS("remove")) return sonmat_battle_remove(battle, unit, result);
    if (IS("switch")) return sonmat_battle_switch(battle, unit, other, result);
    if (IS("pass")) return sonmat_battle_pass(battle, unit, result);
    CHECK(IS("end"));
    return sonmat_battle_end(battle, other, result);
}

// Says whether the row is one that only looks.
static bool look(SonmatPack pack, SonmatSetup setup, SonmatBattle battle, Row *row) {
    static uint8_t bytes[1 << 16];
    size_t count;
    if (IS("restore")) {
        SonmatBattle restored;
        OK(sonmat_battle_snapshot(battle, bytes, sizeof bytes, &count));
        OK(sonmat_battle_restore(pack, bytes, count, &restored));
        CHECK(checksum(restored) == checksum(battle));
        OK(sonmat_battle_free(restored));
    } else if (IS("health")) {
        SonmatGauge health;
        OK(sonmat_battle_resource(battle, row->unit, 1, &health));
        CHECK(health.value == row->at.x);
    } else if (IS("next_due")) {
        SonmatProgress progress;
        OK(sonmat_battle_progress(battle, &progress));
        CHECK(progress.next_due == row->at.x);
    } else if (IS("statuses")) {
        SonmatHeldStatus held[4];
        OK(sonmat_battle_statuses(battle, row->unit, held, 4, &count));
        CHECK(count == 2 && held[1].source == row->other && held[1].value == row->at.x &&
              held[1].time_left == row->at.y);
    } else if (IS("checksum")) {
        CHECK(checksum(battle) == strtoull(row->name, NULL, 16));
    } else if (IS("verify")) {
        SonmatVerified verified;
        for (char *mark = strchr(row->name, ';'); mark != NULL; mark = strchr(mark, ';')) *mark = ',';
        OK(sonmat_battle_recording(battle, bytes, sizeof bytes, &count));
        SonmatError error = sonmat_setup_verify(setup, row->other, bytes, count, row->name, &verified);
        CHECK(row->refused ? error == SONMAT_ERROR_BAD_DATA : verified.checksum == checksum(battle));
    } else {
        return false;
    }
    return true;
}

void test_script(void) {
    FILE *file = fopen("bindings/script/script.csv", "r");
    char line[256];
    Row row[1];
    SonmatPack pack;
    SonmatSetup setup, spawns;
    SonmatBattle battle = {0}, kept = {0};
    CHECK(file != NULL && fgets(line, sizeof line, file) != NULL);
    OK(sonmat_pack_open("bindings/script", &pack));
    OK(sonmat_setup_new(pack, &setup));
    OK(sonmat_setup_new(pack, &spawns));
    OK(sonmat_setup_enable(setup, SONMAT_MODE_ENDLESS));
    OK(sonmat_setup_enable(setup, SONMAT_MODE_HOST_DETECTS_HITS));
    while (fgets(line, sizeof line, file) != NULL) {
        const char *format = "%15[^,],%127[^,],%" SCNu32 ",%" SCNu32 ",%lf,%lf,%" SCNu32;
        CHECK(sscanf(line, format, row->verb, row->name, &row->unit, &row->other, &row->at.x, &row->at.y,
                     &row->refused) == 7);
        SonmatRefusal refusal;
        SonmatSpawned spawned;
        if (IS("fighter")) {
            add(pack, setup, row);
        } else if (IS("stat")) {
            OK(sonmat_setup_set_stat(setup, row->unit, ID(STATS), row->at.x));
        } else if (IS("start")) {
            OK(sonmat_battle_record(setup, row->other, &battle));
        } else if (IS("advance")) {
            OK(sonmat_battle_advance(battle, row->at.x));
        } else if (IS("spawn")) {
            OK(sonmat_battle_spawn(battle, spawns, add(pack, spawns, row), &spawned));
            CHECK(spawned.unit == row->unit);
        } else if (IS("keep")) {
            OK(sonmat_battle_clone(battle, &kept));
        } else if (IS("roll_back")) {
            OK(sonmat_battle_copy_from(battle, kept));
        } else if (IS("reset")) {
            OK(sonmat_battle_reset(battle, row->other));
        } else if (!look(pack, setup, battle, row)) {
            OK(send_row(pack, battle, row, &refusal));
            check((refusal != SONMAT_REFUSAL_NONE) == row->refused, line, __FILE__, __LINE__);
        }
    }
    fclose(file);
    OK(sonmat_battle_free(kept));
    OK(sonmat_battle_free(battle));
    OK(sonmat_setup_free(spawns));
    OK(sonmat_setup_free(setup));
    OK(sonmat_pack_free(pack));
}
