// A whole adapter for a game with one button, and a test that clicks it from inside the game.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gua_runtime.h"

#define CHECK(condition)                                        \
    if (!(condition)) {                                         \
        fprintf(stderr, "line %d: %s\n", __LINE__, #condition); \
        exit(EXIT_FAILURE);                                     \
    }

static int presses = 0;

static gua_text_t text(const char *string) {
    return (gua_text_t){(const uint8_t *)string, strlen(string)};
}

static void run_frame(gua_runtime_t *gua) {
    gua_node_t button = {
        .struct_size = sizeof button,
        .id = text("start"),
        .role = text("button"),
        .label = text(presses ? "Started" : "Start"),
        .bounds = {20, 20, 120, 40},
        .visible = 1,
        .enabled = 1,
    };
    gua_runtime_begin_frame(gua, "title");
    gua_runtime_add_node(gua, &button);
    CHECK(gua_runtime_publish_frame(gua));

    gua_action_request_t request = {.struct_size = sizeof request};
    while (gua_runtime_consume_action_request(gua, GUA_ACTION_CLICK, "start", &request)) {
        presses++;
        CHECK(gua_runtime_complete_request(gua, request.request_id, text("")));
    }
}

int main(void) {
    CHECK(gua_runtime_abi_revision() >= GUA_ABI_REVISION);
    gua_runtime_t *gua = gua_runtime_create();
    CHECK(gua_runtime_start_inspector_bridge(gua, 0));
    CHECK(strstr(gua_runtime_inspector_bridge_url(gua), "ws://127.0.0.1:"));
    run_frame(gua);

    CHECK(gua_runtime_enqueue_click(gua, "start"));
    run_frame(gua);
    gua_event_v2_t event = {.struct_size = sizeof event};
    CHECK(gua_runtime_poll_event_v2(gua, &event));
    CHECK(event.status == GUA_ACTION_STATUS_SUCCEEDED && presses == 1);

    run_frame(gua);
    char json[512];
    CHECK(gua_runtime_copy_ui_tree_json(gua, json, sizeof json) <= (int)sizeof json);
    CHECK(strstr(json, "\"label\":\"Started\""));
    CHECK(gua_runtime_copy_build_info_json(json, sizeof json) && strstr(json, "\"buildId\""));

    gua_runtime_stop_inspector_bridge(gua);
    CHECK(!gua_runtime_inspector_bridge_running(gua) && !*gua_runtime_inspector_bridge_url(gua));
    gua_runtime_destroy(gua);
    return EXIT_SUCCESS;
}
