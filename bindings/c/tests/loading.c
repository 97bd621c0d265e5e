#include "test.h"

static void add(SonmatLoader loader, const char *name, const char *text) {
    OK(sonmat_loader_add_file(loader, name, (const uint8_t *)text, strlen(text)));
}

static void a_pack_loads_from_memory_with_overrides(void) {
    SonmatLoader loader;
    SonmatPack pack;
    SonmatRefusal refusal;
    OK(sonmat_loader_new(&loader));
    add(loader, "sonmat.toml",
        "format = 1\nclock = 'realtime'\n[tables]\nunits = 'units.csv'\nskills = 'skills.csv'\n"
        "[rules]\nties = 'setup'\n[hits.plain]\ndamage = 'a.atk / b.def'\n");
    add(loader, "units.csv", "id,hp,atk,def,skills\ncat,100,10,2,bite\n");
    FAILS(BAD_DATA, sonmat_loader_read(loader, &pack));
    SAYS("skills.csv");
    add(loader, "skills.csv", "id,duration,hit\nbite,1,plain\n");
    OK(sonmat_loader_set(loader, "units.cat.atk", "30"));
    OK(sonmat_loader_read(loader, &pack));

    SonmatBattle battle = start(versus(pack, "cat", "cat"), 1);
    OK(sonmat_battle_advance(battle, 1));
    SonmatEvent hit = next(battle, SONMAT_EVENT_KIND_HIT);
    CHECK(hit.source == 1 && hit.target == 2 && hit.damage == 15 && hit.health == 85 && !hit.critical);
    CHECK(hit.origin.table == SONMAT_TABLE_SKILLS && hit.origin.id == find(pack, SONMAT_TABLE_SKILLS, "bite"));
    OK(sonmat_battle_signal(battle, 1, 1, &refusal));
    CHECK(refusal == SONMAT_REFUSAL_NO_SUCH_SIGNAL);
    OK(sonmat_battle_free(battle));

    // A division by zero is a fault in the pack, which names its formula.
    SonmatSetup setup = versus(pack, "cat", "cat");
    OK(sonmat_setup_set_stat(setup, 2, find(pack, SONMAT_TABLE_STATS, "def"), 0));
    battle = start(setup, 1);
    FAILS(FAULT, sonmat_battle_advance(battle, 1));
    SAYS("hits.plain.damage");
    OK(sonmat_battle_free(battle));
    OK(sonmat_pack_free(pack));
    OK(sonmat_loader_free(loader));
}

static void rows_have_names_and_labels(SonmatPack arena) {
    char text[128];
    size_t size;
    uint32_t count, id;
    SonmatShape shape;
    SonmatSkillId dash = find(arena, SONMAT_TABLE_SKILLS, "dash");
    OK(sonmat_pack_count(arena, SONMAT_TABLE_UNITS, &count));
    CHECK(count == 5);
    OK(sonmat_pack_name(arena, SONMAT_TABLE_UNITS, count, text, sizeof text, &size));
    CHECK(strcmp(text, "warden") == 0 && size == 7);
    OK(sonmat_pack_label(arena, SONMAT_TABLE_SKILLS, dash, SONMAT_LANGUAGE_KOREAN, text, sizeof text, &size));
    CHECK(strcmp(text, "질주") == 0);
    OK(sonmat_pack_description(arena, dash, SONMAT_LANGUAGE_ENGLISH, text, sizeof text, &size));
    CHECK(strncmp(text, "Darts aside", 11) == 0);
    OK(sonmat_pack_step_name(arena, find(arena, SONMAT_TABLE_HIT_RULES, "strike"), 1, text, sizeof text, &size));
    CHECK(strcmp(text, "critical") == 0);
    OK(sonmat_pack_shape(arena, find(arena, SONMAT_TABLE_SHAPES, "arc"), &shape));
    CHECK(shape.form == SONMAT_FORM_CONE && shape.radius == 2.2 && shape.degrees == 140);
    FAILS(NOT_FOUND, sonmat_pack_find(arena, SONMAT_TABLE_SKILLS, "slsh", &id));
    SAYS("`slash`");
}

void test_loading(SonmatPack arena) {
    a_pack_loads_from_memory_with_overrides();
    rows_have_names_and_labels(arena);
}
