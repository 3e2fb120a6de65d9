#include "ui.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

static void *allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) abort();
    return memory;
}

void ui_assign(char **string, const char *text) {
    char *copy = strcpy((char *)allocate(strlen(text) + 1), text);
    free(*string);
    *string = copy;
}

ui_widget *ui_add(ui_window *window, ui_widget *parent, ui_kind kind, const char *id) {
    ui_widget *widget = (ui_widget *)allocate(sizeof *widget);
    widget->parent = parent;
    widget->kind = kind;
    widget->solid = ui_takes_focus(widget);
    ui_assign(&widget->id, id);
    ui_assign(&widget->label, "");
    if (kind == UI_TEXTBOX) ui_assign(&widget->text, "");
    *(window->last ? &window->last->next : &window->first) = widget;
    return window->last = widget;
}

void ui_remove(ui_window *window, ui_widget *widget) {
    widget->removed = true;
    for (ui_widget *later = widget->next; later; later = later->next) {
        if (later->parent && later->parent->removed) later->removed = true;
    }
    if (window->focused && window->focused->removed) window->focused = NULL;
}

void ui_clear(ui_window *window) {
    while (window->first) {
        ui_widget *widget = window->first;
        window->first = widget->next;
        free(widget->id);
        free(widget->label);
        free(widget->text);
        free(widget);
    }
    window->last = window->focused = NULL;
}

static ui_widget *skip_removed(ui_widget *widget) {
    while (widget && widget->removed) widget = widget->next;
    return widget;
}

ui_widget *ui_first(const ui_window *window) { return skip_removed(window->first); }

ui_widget *ui_next(const ui_widget *widget) { return skip_removed(widget->next); }

ui_widget *ui_find(const ui_window *window, const char *id) {
    ui_widget *widget = ui_first(window);
    while (widget && strcmp(widget->id, id) != 0) widget = ui_next(widget);
    return widget;
}

bool ui_is_visible(const ui_widget *widget) {
    return !widget->hidden && (!widget->parent || ui_is_visible(widget->parent));
}

bool ui_takes_focus(const ui_widget *widget) { return widget->kind != UI_TEXT && widget->kind != UI_PANEL; }

ui_rect ui_bounds(const ui_widget *widget) {
    ui_rect bounds = widget->rect;
    for (const ui_widget *above = widget->parent; above; above = above->parent) {
        bounds.x += above->rect.x;
        bounds.y += above->rect.y;
    }
    return bounds;
}

static ui_rect part_in_window(const ui_widget *widget) {
    ui_rect box = ui_bounds(widget);
    float left = fmaxf(box.x, 0), right = fminf(box.x + box.w, (float)UI_WIDTH);
    float top = fmaxf(box.y, 0), bottom = fminf(box.y + box.h, (float)UI_HEIGHT);
    ui_rect part = {left, top, fmaxf(right - left, 0), fmaxf(bottom - top, 0)};
    return part;
}

ui_widget *ui_hit_test(const ui_window *window, float x, float y) {
    ui_widget *hit = NULL;
    for (ui_widget *widget = ui_first(window); widget; widget = ui_next(widget)) {
        ui_rect box = part_in_window(widget);
        bool inside = x >= box.x && x < box.x + box.w && y >= box.y && y < box.y + box.h;
        if (inside && widget->solid && ui_is_visible(widget)) hit = widget;
    }
    return hit;
}

bool ui_reach(const ui_window *window, const ui_widget *widget, float *x, float *y, const ui_widget **cover) {
    static const float SPOTS[] = {0.5f, 0.1f, 0.9f};
    ui_rect box = part_in_window(widget);
    *cover = NULL;
    for (int spot = 0; spot < 9 && box.w > 0 && box.h > 0; spot++) {
        *x = box.x + box.w * SPOTS[spot % 3];
        *y = box.y + box.h * SPOTS[spot / 3];
        const ui_widget *hit = ui_hit_test(window, *x, *y);
        if (hit == widget) return true;
        if (!*cover) *cover = hit;
    }
    return false;
}

void ui_click(ui_window *window, float x, float y) {
    ui_widget *widget = ui_hit_test(window, x, y);
    if (!widget || widget->disabled) return;
    if (widget->kind == UI_CHECKBOX) widget->checked = !widget->checked;
    if (widget->kind == UI_CHECKBOX || widget->kind == UI_BUTTON) window->handler(widget, UI_CHANGED, NULL);
}

void ui_focus(ui_window *window, ui_widget *widget) {
    if (window->focused == widget) return;
    window->focused = widget;
    window->handler(widget, UI_FOCUSED, NULL);
}

void ui_set_number(ui_window *window, ui_widget *slider, double number) {
    number = fmin(slider->min + round((number - slider->min) / slider->step) * slider->step, slider->max);
    if (number == slider->value) return;
    slider->value = number;
    window->handler(slider, UI_CHANGED, NULL);
}

static bool continues_a_character(char byte) { return (byte & 0xC0) == 0x80; }

size_t ui_count_characters(const char *text, size_t bytes) {
    size_t count = 0;
    for (size_t i = 0; i < bytes; i++) count += !continues_a_character(text[i]);
    return count;
}

// Puts `text` in place of the bytes from `start` up to `end`, and the caret after it.
static void edit(ui_window *window, ui_widget *textbox, size_t start, size_t end, const char *text) {
    char *old = textbox->text;
    textbox->text = (char *)allocate(strlen(old) + strlen(text) + 1);
    strcat(strcat((char *)memcpy(textbox->text, old, start), text), old + end);
    textbox->caret = start + strlen(text);
    bool changed = strcmp(old, textbox->text) != 0;
    free(old);
    if (changed) window->handler(textbox, UI_CHANGED, NULL);
}

void ui_set_text(ui_window *window, ui_widget *textbox, const char *text) {
    edit(window, textbox, 0, strlen(textbox->text), text);
}

static void type_into(ui_window *window, ui_widget *textbox, const ui_key *key) {
    size_t caret = textbox->caret, before = caret ? caret - 1 : 0;
    while (before > 0 && continues_a_character(textbox->text[before])) before--;
    if (strcmp(key->code, "Enter") == 0) {
        window->handler(textbox, UI_SUBMITTED, NULL);
    } else if (strcmp(key->code, "Backspace") == 0) {
        edit(window, textbox, before, caret, "");
    } else if (strcmp(key->code, "ArrowLeft") == 0) {
        textbox->caret = before;
    } else if (strcmp(key->code, "End") == 0) {
        textbox->caret = strlen(textbox->text);
    } else {
        edit(window, textbox, caret, caret, key->text);
    }
}

void ui_press_key(ui_window *window, const ui_key *key) {
    ui_widget *widget = window->focused;
    if (!widget) return;
    window->handler(widget, UI_KEY_DOWN, key);
    if (widget->kind == UI_TEXTBOX && !widget->disabled) type_into(window, widget, key);
    window->handler(widget, UI_KEY_UP, key);
}

const uint8_t *ui_paint(const ui_window *window) {
    static uint8_t pixels[UI_HEIGHT][UI_WIDTH][4];
    for (size_t i = 0; i < sizeof pixels; i++) ((uint8_t *)pixels)[i] = i % 4 == 3 ? 255 : 0;
    for (const ui_widget *widget = ui_first(window); widget; widget = ui_next(widget)) {
        if (!widget->color || !ui_is_visible(widget)) continue;
        ui_rect box = part_in_window(widget);
        uint8_t rgb[] = {(uint8_t)(widget->color >> 16), (uint8_t)(widget->color >> 8),
                         (uint8_t)widget->color};
        for (long y = lroundf(box.y); y < lroundf(box.y + box.h); y++) {
            for (long x = lroundf(box.x); x < lroundf(box.x + box.w); x++) memcpy(pixels[y][x], rgb, 3);
        }
    }
    return (const uint8_t *)pixels;
}

void ui_sleep_a_millisecond(void) {
#ifdef _WIN32
    Sleep(1);
#else
    usleep(1000);
#endif
}
