// The adapter. It reads widgets and injects input; parsing, checking and waiting are the runtime's.

#include "adapter.h"

#include <json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "json_fields.h"

gua_runtime_t *adapter_start(void) {
    if (gua_runtime_abi_revision() < GUA_ABI_REVISION) {
        fputs("The library gua_runtime is older than its header.\n", stderr);
        return NULL;
    }
    gua_runtime_t *gua = gua_runtime_create();
    gua_runtime_set_adapter_version(gua, "toy_ui", "1.0");
    gua_runtime_set_adapter_hooks(gua, "hit_test,engine_step");
    if (gua_runtime_start_inspector_bridge(gua, 0)) return gua;

    char reason[256] = "";
    gua_runtime_copy_bridge_error(gua, reason, sizeof reason);
    fprintf(stderr, "Gua could not listen: %s\n", reason);
    gua_runtime_destroy(gua);
    return NULL;
}

// Null gives an absent text, which is not the same as an empty one.
static gua_text_t text(const char *string) {
    gua_text_t result = {(const uint8_t *)string, string ? strlen(string) : 0};
    return result;
}

static void add_node(gua_runtime_t *gua, const ui_window *window, const ui_widget *widget) {
    ui_rect box = ui_bounds(widget);
    gua_bounds_t bounds = {box.x, box.y, box.w, box.h};
    char number[32];
    gua_node_t node;
    memset(&node, 0, sizeof node);
    node.struct_size = sizeof node;
    node.id = text(widget->id);
    node.parent_id = text(widget->parent ? widget->parent->id : NULL);
    node.role = text(ROLES[widget->kind]);
    node.label = text(widget->label);
    node.bounds = bounds;
    node.visible = ui_is_visible(widget);
    node.enabled = !widget->disabled;
    node.sensitive = widget->secret;
    node.state.known_mask = ui_takes_focus(widget) ? GUA_NODE_KNOWN_FOCUSED : 0;
    node.state.focused = window->focused == widget;

    if (widget->kind == UI_TEXT) {
        node.text = node.label;
    } else if (widget->kind == UI_CHECKBOX) {
        node.state.known_mask |= GUA_NODE_KNOWN_CHECKED;
        node.state.checked = widget->checked;
    } else if (widget->kind == UI_SLIDER) {
        snprintf(number, sizeof number, "%.15g", widget->value);
        node.value = text(number);
        node.state.known_mask |=
            GUA_NODE_KNOWN_RANGE_VALUE | GUA_NODE_KNOWN_RANGE_MIN | GUA_NODE_KNOWN_RANGE_MAX;
        node.state.range_value = widget->value;
        node.state.range_min = widget->min;
        node.state.range_max = widget->max;
    } else if (widget->kind == UI_TEXTBOX) {
        node.text = node.value = text(widget->text);
        node.state.known_mask |= GUA_NODE_KNOWN_CARET_POSITION;
        node.state.caret_position = (int64_t)ui_count_characters(widget->text, widget->caret);
    }
    gua_runtime_add_node(gua, &node);
}

static void publish_tree(gua_runtime_t *gua, const ui_window *window) {
    if (!gua_runtime_wants_tree(gua)) {  // Nobody is connected.
        gua_runtime_skip_frame(gua);
        return;
    }
    gua_runtime_begin_frame(gua, "main");
    for (const ui_widget *widget = ui_first(window); widget; widget = ui_next(widget)) {
        add_node(gua, window, widget);
    }
    gua_runtime_publish_frame(gua);  // If it refuses the frame, the log names the node.
}

// Performs one request and ends it, with exactly one call of the runtime.
static int serve(gua_runtime_t *gua, ui_window *window, json_object *request) {
    uint64_t id = json_object_get_uint64(field(request, "requestId"));
    json_object *operation = field(request, "operation");
    ui_widget *target = window->focused;  // A key that names no node goes here.

    // The runtime has checked the last frame, but an earlier request may have changed things since.
    if (field(request, "nodeId")) {
        target = ui_find(window, string_field(request, "nodeId"));
        int error = !target                  ? GUA_ACTION_ERROR_NODE_NOT_FOUND
                    : !ui_is_visible(target) ? GUA_ACTION_ERROR_HIDDEN
                    : target->disabled       ? GUA_ACTION_ERROR_DISABLED
                                             : 0;
        if (error) return gua_runtime_fail_request(gua, id, error, text("it changed after the request"));
    }

    float x, y;
    const ui_widget *cover;
    if (has_type(operation, "focus")) {
        ui_focus(window, target);
    } else if (has_type(operation, "press_key")) {
        ui_key key = {string_field(operation, "key"), (int)number_field(operation, "modifiers"),
                      string_field(operation, "text")};
        ui_focus(window, target);
        ui_press_key(window, &key);
    } else if (!ui_reach(window, target, &x, &y, &cover)) {
        if (cover) return gua_runtime_fail_request_as_covered(gua, id, text(cover->id));
        return gua_runtime_fail_request(gua, id, GUA_ACTION_ERROR_HIDDEN, text("it is outside the window"));
    } else if (has_type(operation, "click")) {
        ui_click(window, x, y);
    } else if (has_type(operation, "set_checked")) {
        if (target->checked != flag_field(operation, "checked")) ui_click(window, x, y);
    } else if (has_type(operation, "set_text")) {
        ui_set_text(window, target, string_field(operation, "text"));
    } else if (has_type(operation, "set_number")) {
        ui_set_number(window, target, number_field(operation, "number"));
    } else {
        return gua_runtime_fail_request(gua, id, GUA_ACTION_ERROR_UNSUPPORTED, text("the toolkit cannot"));
    }
    return gua_runtime_complete_request(gua, id, text(""));  // Only now that the handler has returned.
}

static void serve_requests(gua_runtime_t *gua, ui_window *window) {
    // A request stays in the queue until it has been copied whole.
    for (int size; (size = gua_runtime_take_request_json(gua, NULL, 0)) > 0;) {
        char *json = (char *)calloc(1, (size_t)size);
        if (!json) return;
        int needed = gua_runtime_take_request_json(gua, json, size);
        if (needed > 0 && needed <= size) {
            json_object *request = json_tokener_parse(json);
            serve(gua, window, request);
            json_object_put(request);
        }
        free(json);
    }
}

static void serve_screenshot(gua_runtime_t *gua, const ui_window *window) {
    gua_screenshot_request_t capture = {sizeof capture, 0, 0, 0};
    if (!gua_runtime_consume_screenshot_request(gua, &capture)) return;
    gua_runtime_complete_screenshot_rgba(gua, capture.request_id, ui_paint(window), UI_PICTURE_BYTES,
                                         UI_WIDTH, UI_HEIGHT);
}

void adapter_end_frame(gua_runtime_t *gua, ui_window *window) {
    publish_tree(gua, window);
    do {
        serve_requests(gua, window);
        serve_screenshot(gua, window);
    } while (!gua_runtime_may_run_frame(gua, 20));  // While a client has frozen the game.
}
