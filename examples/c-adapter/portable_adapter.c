// The adapter on Gua's own calls alone, so that one program runs on Gua's library and on this one.
//
// Those calls leave more to an adapter: it asks for each node's requests, parses numbers and names
// keys. They take screenshots only as PNG, so this one is headless.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adapter.h"

// The keys that the toolkit has a use for, each with one alias.
static const char *const KEYS[][2] = {
    {"Enter", "Return"}, {"Escape", "Esc"},     {"ArrowLeft", "Left"},
    {"Delete", "Del"},   {"Backspace", "Back"}, {"End", "End"},
};

gua_runtime_t *adapter_start(void) {
    gua_runtime_t *gua = gua_runtime_create();
    gua_runtime_set_adapter_version(gua, "toy_ui", "1.0");
    // Gua's library does not read this itself.
    const char *port = getenv(GUA_ENV_BRIDGE_PORT);
    if (gua_runtime_start_inspector_bridge(gua, port ? atoi(port) : 0)) return gua;

    fputs("Gua could not listen. Set " GUA_ENV_BRIDGE_PORT " to a free port.\n", stderr);
    gua_runtime_destroy(gua);
    return NULL;
}

static void register_node(gua_runtime_t *gua, const ui_window *window, const ui_widget *widget) {
    ui_rect box = ui_bounds(widget);
    gua_bounds_t bounds = {box.x, box.y, box.w, box.h};
    char number[32];
    gua_node_descriptor_v3_t details;
    memset(&details, 0, sizeof details);
    details.struct_size = sizeof details;
    gua_node_descriptor_v2_t *node = &details.base;
    node->struct_size = sizeof *node;
    node->id = widget->id;
    node->parent_id = widget->parent ? widget->parent->id : NULL;
    node->role = ROLES[widget->kind];
    node->label = widget->label;
    node->bounds = bounds;
    node->visible = ui_is_visible(widget);
    node->enabled = !widget->disabled;
    node->focused = window->focused == widget;
    if (widget->parent) node->known_mask |= GUA_NODE_KNOWN_PARENT_ID;
    if (ui_takes_focus(widget)) node->known_mask |= GUA_NODE_KNOWN_FOCUSED;

    if (widget->kind == UI_TEXT) {
        node->known_mask |= GUA_NODE_KNOWN_TEXT;
        node->text = widget->label;
    } else if (widget->kind == UI_CHECKBOX) {
        node->known_mask |= GUA_NODE_KNOWN_CHECKED;
        node->checked = widget->checked;
    } else if (widget->kind == UI_SLIDER) {
        snprintf(number, sizeof number, "%.15g", widget->value);
        node->known_mask |= GUA_NODE_KNOWN_VALUE | GUA_NODE_KNOWN_RANGE_VALUE | GUA_NODE_KNOWN_RANGE_MIN |
                            GUA_NODE_KNOWN_RANGE_MAX;
        node->value = number;
        details.range_value = widget->value;
        details.range_min = widget->min;
        details.range_max = widget->max;
    } else if (widget->kind == UI_TEXTBOX && !widget->secret && !widget->marked) {
        node->known_mask |= GUA_NODE_KNOWN_TEXT | GUA_NODE_KNOWN_VALUE | GUA_NODE_KNOWN_CARET_POSITION;
        node->text = node->value = widget->text;
        details.caret_position = (int64_t)ui_count_characters(widget->text, widget->caret);
    }
    gua_runtime_register_node_v3(gua, &details);
}

static int press_key(ui_window *window, ui_widget *target, const gua_action_request_t *request) {
    const char *name = request->key;
    ui_key key = {NULL, (int)request->modifiers, ""};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        if (strcmp(name, KEYS[i][0]) == 0 || strcmp(name, KEYS[i][1]) == 0) key.code = KEYS[i][0];
    }
    if (ui_count_characters(name, strlen(name)) == 1) {
        key.code = name;
        if (!(key.modifiers & ~GUA_MODIFIER_SHIFT)) key.text = name;
    } else if (name[0] == 'F' && strspn(name + 1, "0123456789") == strlen(name + 1)) {
        key.code = name;
    }
    if (!key.code) return GUA_ACTION_ERROR_INVALID_VALUE;
    ui_focus(window, target);
    ui_press_key(window, &key);
    return 0;
}

static int set_value(ui_window *window, ui_widget *target, const gua_action_request_t *request) {
    if (target->kind == UI_TEXTBOX) {
        target->marked = request->sensitive != 0;  // Gua leaves it to us to keep this out of the tree.
        ui_set_text(window, target, request->value);
        return 0;
    }
    char *rest;
    double number = strtod(request->value, &rest);
    bool in_range = number >= target->min && number <= target->max;  // NaN is not.
    if (rest == request->value || *rest || !in_range) return GUA_ACTION_ERROR_INVALID_VALUE;
    ui_set_number(window, target, number);
    return 0;
}

// Returns 0 or an action error.
static int perform(ui_window *window, ui_widget *target, const gua_action_request_t *request) {
    if (*request->node_id) {
        if (target->removed) return GUA_ACTION_ERROR_NODE_NOT_FOUND;
        if (!ui_is_visible(target)) return GUA_ACTION_ERROR_HIDDEN;
        if (target->disabled) return GUA_ACTION_ERROR_DISABLED;
    }
    if (request->action == GUA_ACTION_PRESS_KEY) return press_key(window, target, request);
    if (request->action == GUA_ACTION_FOCUS) {
        ui_focus(window, target);
        return 0;
    }
    float x, y;
    const ui_widget *cover;
    if (!ui_reach(window, target, &x, &y, &cover)) return GUA_ACTION_ERROR_HIDDEN;
    if (request->action == GUA_ACTION_SET_VALUE) return set_value(window, target, request);
    if (request->action == GUA_ACTION_CLICK || target->checked != (request->bool_value != 0))
        ui_click(window, x, y);
    return 0;
}

// With no widget, it serves the keys that name no node.
static void serve(gua_runtime_t *gua, ui_window *window, ui_widget *widget, int action) {
    gua_action_request_t request;
    request.struct_size = sizeof request;
    while (gua_runtime_consume_action_request(gua, action, widget ? widget->id : NULL, &request)) {
        int error = perform(window, widget ? widget : window->focused, &request);
        int status = error ? GUA_ACTION_STATUS_FAILED : GUA_ACTION_STATUS_SUCCEEDED;
        gua_action_result_t result = {sizeof result, request.request_id, action, status,
                                      error,         request.node_id,    "",     request.sensitive};
        gua_runtime_emit_action_result(gua, &result);
    }
}

void adapter_end_frame(gua_runtime_t *gua, ui_window *window) {
    gua_runtime_begin_frame(gua, "main");
    for (const ui_widget *widget = ui_first(window); widget; widget = ui_next(widget)) {
        register_node(gua, window, widget);
    }
    gua_runtime_end_frame(gua);

    for (ui_widget *widget = ui_first(window); widget; widget = ui_next(widget)) {
        for (int action = GUA_ACTION_CLICK; action <= GUA_ACTION_PRESS_KEY; action++)
            serve(gua, window, widget, action);
    }
    serve(gua, window, NULL, GUA_ACTION_PRESS_KEY);

    gua_screenshot_request_t capture = {sizeof capture, 0, 0, 0};
    if (gua_runtime_consume_screenshot_request(gua, &capture)) {
        gua_runtime_complete_screenshot_request(gua, capture.request_id, GUA_CAPTURE_RESULT_HEADLESS, NULL, 0,
                                                0);
    }
}
