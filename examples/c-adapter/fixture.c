// The conformance fixture: a game that shows whatever scene `gua conformance` asks for.

#include <json.h>
#include <printbuf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adapter.h"
#include "json_fields.h"

#ifdef PORTABLE
#define FEATURES "[\"solid\", \"secret\"]"
#else
#define FEATURES "[\"solid\", \"secret\", \"color\"]"
#endif

static const char MANIFEST[] =
    "{\"sceneVersion\": 1, \"name\": \"C example\","
    " \"roles\": [\"text\", \"panel\", \"button\", \"checkbox\", \"slider\", \"textbox\"],"
    " \"features\": " FEATURES "}";

// An effect that is due in each frame from `first` to `last`.
typedef struct later {
    struct later *next;
    const json_object *effect;
    long first, last;
} later;

static gua_runtime_t *gua;
static ui_window window;
static json_object *scene;
static later *postponed;
static long frame;

static bool is_gate_shut(void) {
    FILE *gate = fopen(string_field(scene, "gate"), "r");
    return gate && fclose(gate) == 0;
}

static void apply(const json_object *effect) {
    ui_widget *target = ui_find(&window, string_field(effect, "target"));
    if (has_type(effect, "log")) {
        gua_runtime_add_log(gua, GUA_LOG_LEVEL_INFO, string_field(effect, "text"));
    } else if (has_type(effect, "block")) {
        while (is_gate_shut()) ui_sleep_a_millisecond();
    } else if (!target) {
        return;
    } else if (has_type(effect, "show") || has_type(effect, "hide")) {
        target->hidden = has_type(effect, "hide");
    } else if (has_type(effect, "enable") || has_type(effect, "disable")) {
        target->disabled = has_type(effect, "disable");
    } else if (has_type(effect, "move") || has_type(effect, "glide")) {
        target->rect.x += (float)number_field(effect, "x");
        target->rect.y += (float)number_field(effect, "y");
    } else if (has_type(effect, "relabel")) {
        ui_assign(&target->label, string_field(effect, "text"));
    } else if (has_type(effect, "remove")) {
        ui_remove(&window, target);
    }
}

static void start(const json_object *effect) {
    long due = frame + (long)number_field(effect, "delay"), glides = (long)number_field(effect, "frames");
    if (due == frame && !glides) {
        apply(effect);
        return;
    }
    later **end = &postponed;
    while (*end) end = &(*end)->next;
    if (!(*end = (later *)calloc(1, sizeof **end))) abort();
    (*end)->effect = effect;
    (*end)->first = glides ? due + 1 : due;
    (*end)->last = due + glides;
}

static bool listens(const json_object *plan, const char *event) {
    json_object *name;
    for (size_t i = 0; (name = item_of(plan, "listens", i)); i++) {
        if (strcmp(json_object_get_string(name), event) == 0) return true;
    }
    return false;
}

static void write_change(printbuf *lines, const ui_widget *widget) {
    if (widget->kind == UI_BUTTON) {
        sprintbuf(lines, "\nclick %s", widget->id);
    } else if (widget->kind == UI_CHECKBOX) {
        sprintbuf(lines, "\nchecked %s %s", widget->id, widget->checked ? "true" : "false");
    } else if (widget->kind == UI_SLIDER) {
        sprintbuf(lines, "\nvalue %s %.15g", widget->id, widget->value);
    } else if (widget->secret) {
        sprintbuf(lines, "\nvalue %s ", widget->id);
        for (size_t n = ui_count_characters(widget->text, strlen(widget->text)); n > 0; n--)
            sprintbuf(lines, "*");
    } else {
        sprintbuf(lines, "\nvalue %s %s", widget->id, widget->text);
    }
}

// The game's own handler. The journal shows a case what the game received, whatever the adapter replied.
static void handle(ui_widget *widget, ui_event event, const ui_key *key) {
    const json_object *plan = (const json_object *)widget->user, *effect;
    ui_widget *journal = ui_find(&window, "journal");
    printbuf *lines = printbuf_new();
    if (journal) sprintbuf(lines, "%s", journal->label);  // A scene written by hand may have none.
    if (event == UI_CHANGED) write_change(lines, widget);
    if (event == UI_SUBMITTED) sprintbuf(lines, "\nsubmit %s", widget->id);
    if (event == UI_FOCUSED && listens(plan, "focus")) sprintbuf(lines, "\nfocus %s", widget->id);
    if (key && listens(plan, "keys")) {
        const char *what = event == UI_KEY_DOWN ? "keydown" : "keyup";
        sprintbuf(lines, "\n%s %s %s %d", what, widget->id, key->code, key->modifiers);
    }
    if (journal) ui_assign(&journal->label, lines->buf);
    printbuf_free(lines);
    for (size_t i = 0; event == UI_CHANGED && (effect = item_of(plan, "effects", i)); i++) start(effect);
}

static void build(json_object *plan, ui_widget *parent) {
    int kind = 0;
    while (kind + 1 < UI_KINDS && strcmp(ROLES[kind], string_field(plan, "role")) != 0) kind++;
    const json_object *rect = field(plan, "rect"), *range = field(plan, "range");
    ui_widget *widget = ui_add(&window, parent, (ui_kind)kind, string_field(plan, "id"));
    widget->user = plan;
    ui_assign(&widget->label, string_field(plan, "label"));
    widget->rect.x = (float)number_field(rect, "x");
    widget->rect.y = (float)number_field(rect, "y");
    widget->rect.w = (float)number_field(rect, "w");
    widget->rect.h = (float)number_field(rect, "h");
    if (field(plan, "color")) widget->color = (uint32_t)strtoul(string_field(plan, "color") + 1, NULL, 16);
    widget->hidden = flag_field(plan, "hidden");
    widget->disabled = flag_field(plan, "disabled");
    widget->solid |= flag_field(plan, "solid");
    widget->checked = flag_field(plan, "checked");
    widget->secret = flag_field(plan, "secret");
    widget->min = number_field(range, "min");
    widget->max = number_field(range, "max");
    widget->step = number_field(range, "step");
    widget->value = number_field(range, "value");
    if (kind == UI_TEXTBOX) {
        ui_assign(&widget->text, string_field(plan, "value"));
        widget->caret = strlen(widget->text);
    }
    json_object *child;
    for (size_t i = 0; (child = item_of(plan, "children", i)); i++) build(child, widget);
}

static void show_if_changed(const char *path) {
    json_object *wanted = json_object_from_file(path), *plan;
    if (!wanted || json_object_equal(wanted, scene)) {
        json_object_put(wanted);
        return;
    }
    ui_clear(&window);
    for (later *next; postponed; postponed = next) {
        next = postponed->next;
        free(postponed);
    }
    json_object_put(scene);
    scene = wanted;
    for (size_t i = 0; (plan = item_of(scene, "widgets", i)); i++) build(plan, NULL);
}

int main(void) {
    const char *scene_path = getenv(GUA_ENV_FIXTURE_SCENE), *manifest_path = getenv(GUA_ENV_FIXTURE_MANIFEST);
    if (!scene_path) {
        fputs(GUA_ENV_FIXTURE_SCENE " is not set. Start this through `gua conformance --`.\n", stderr);
        return EXIT_FAILURE;
    }
    if (manifest_path) {
        FILE *file = fopen(manifest_path, "w");
        if (!file || fputs(MANIFEST, file) < 0 || fclose(file) != 0) {
            perror(manifest_path);
            return EXIT_FAILURE;
        }
    }
    if (!(gua = adapter_start())) return EXIT_FAILURE;

    window.handler = handle;
    for (;; frame++) {  // The runner ends the process.
        show_if_changed(scene_path);
        for (const later *it = postponed; it; it = it->next) {
            if (it->first <= frame && frame <= it->last) apply(it->effect);
        }
        adapter_end_frame(gua, &window);
        ui_sleep_a_millisecond();
    }
}
