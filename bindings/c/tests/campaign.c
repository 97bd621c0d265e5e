#include "test.h"

static const char *topic(SonmatCampaign campaign, SonmatTopic which) {
    static char text[1 << 16];
    size_t size;
    OK(sonmat_campaign_read(campaign, which, NULL, text, sizeof text, &size));
    return text;
}

void test_campaign(void) {
    static uint8_t save[1 << 16];
    static char news[1 << 16];
    SonmatPack pack;
    SonmatCampaign campaign, resumed;
    size_t count;
    OK(sonmat_pack_open("examples/idle", &pack));
    FAILS(BAD_DATA, sonmat_campaign_new(pack, "Mina", "nobody", 1, &campaign));
    OK(sonmat_campaign_new(pack, "민아", "knight", 1, &campaign));
    FAILS(BAD_ARGUMENT, sonmat_campaign_order(campaign, "{\"do\": \"fly\"}"));
    FAILS(BAD_ARGUMENT, sonmat_campaign_read(campaign, SONMAT_TOPIC_SHEET, NULL, NULL, 0, &count));
    OK(sonmat_campaign_order(campaign, "{\"do\": \"hunt\", \"area\": \"meadow\"}"));
    FAILS(BUFFER_TOO_SMALL, sonmat_campaign_read(campaign, SONMAT_TOPIC_ANSWER, NULL, NULL, 0, &count));
    CHECK(strstr(topic(campaign, SONMAT_TOPIC_ANSWER), "battle_started") != NULL);

    // A game that is saved in the middle of a battle goes on alike.
    OK(sonmat_campaign_advance(campaign, 1));
    OK(sonmat_campaign_save(campaign, 0, save, sizeof save, &count));
    FAILS(BAD_DATA, sonmat_campaign_resume(pack, save, count / 2, &resumed));
    OK(sonmat_campaign_resume(pack, save, count, &resumed));
    OK(sonmat_pack_free(pack));
    OK(sonmat_campaign_advance(campaign, 60));
    OK(sonmat_campaign_advance(resumed, 60));
    strcpy(news, topic(campaign, SONMAT_TOPIC_ANSWER));
    CHECK(strstr(news, "settled") != NULL && strcmp(news, topic(resumed, SONMAT_TOPIC_ANSWER)) == 0);
    CHECK(strstr(topic(resumed, SONMAT_TOPIC_JOURNAL), "민아") != NULL);
    CHECK(strcmp(topic(resumed, SONMAT_TOPIC_VIEW), "null") == 0);
    OK(sonmat_campaign_free(resumed));
    OK(sonmat_campaign_free(campaign));
    FAILS(BAD_HANDLE, sonmat_campaign_advance(campaign, 1));
}
