// The hero walks at the boss and mashes one button, at 60 frames a second.
#include <sonmat.h>
#include <stdio.h>
#include <stdlib.h>

static void must(SonmatError error) {
    if (error == SONMAT_OK) return;
    fprintf(stderr, "%s\n", sonmat_last_error());
    exit(1);
}

int main(int argc, char **argv) {
    const SonmatUnitId hero = 1, boss = 2;
    SonmatPack pack;
    SonmatSetup setup;
    SonmatBattle battle;
    SonmatSkillId slash;
    must(sonmat_pack_open(argc > 1 ? argv[1] : "arena", &pack));
    must(sonmat_pack_find(pack, SONMAT_TABLE_SKILLS, "slash", &slash));
    must(sonmat_setup_versus(pack, "hero", "boss", &setup));
    must(sonmat_setup_set_control(setup, hero, SONMAT_CONTROL_HOST));
    must(sonmat_battle_new(setup, 7, &battle));

    SonmatProgress progress;
    do {
        SonmatPlacement own, other;
        SonmatRefusal refusal;
        must(sonmat_battle_placement(battle, hero, &own));
        must(sonmat_battle_placement(battle, boss, &other));
        SonmatPoint way = {other.position.x - own.position.x, other.position.y - own.position.y};
        must(sonmat_battle_walk(battle, hero, way, &refusal));
        if (way.x * way.x + way.y * way.y < 9) must(sonmat_battle_press(battle, hero, slash, 0, &refusal));

        must(sonmat_battle_advance(battle, 1.0 / 60));
        must(sonmat_battle_progress(battle, &progress));

        SonmatPosition hilt = {own.drawn.x, own.drawn.y, 1};
        SonmatPosition tip = {hilt.x + own.facing.x, hilt.y + own.facing.y, 1};
        SonmatPoint shake;
        SonmatRibbon ribbons[8];
        SonmatVertex vertices[400];
        size_t trails, corners, count;
        must(sonmat_feel_track_weapon(battle, hero, SONMAT_HAND_RIGHT, progress.now, hilt, tip));
        must(sonmat_feel_ribbons(battle, progress.now, ribbons, 8, &trails, vertices, 400, &corners));
        must(sonmat_feel_shake(battle, progress.now, &shake));

        do {
            SonmatEvent events[16];
            must(sonmat_battle_read_events(battle, events, 16, &count));
            for (const SonmatEvent *event = events; event < events + count; event++)
                if (event->kind == SONMAT_EVENT_KIND_HIT)
                    printf("%.2f s: %g damage to unit %u; %zu trails; camera at %.2f, %.2f\n", event->time,
                           event->damage, event->target, trails, shake.x, shake.y);
        } while (count > 0);
    } while (progress.outcome == SONMAT_OUTCOME_NONE);

    puts(progress.outcome == SONMAT_OUTCOME_WON_BY_A ? "The hero won." : "The boss won.");
    must(sonmat_battle_free(battle));
    must(sonmat_setup_free(setup));
    must(sonmat_pack_free(pack));
    return 0;
}
