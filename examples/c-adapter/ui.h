// A toy UI toolkit, which stands in for your engine. It knows nothing of Gua.

#ifndef UI_H
#define UI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UI_WIDTH = 640, UI_HEIGHT = 480, UI_PICTURE_BYTES = UI_WIDTH * UI_HEIGHT * 4 };

typedef enum { UI_TEXT, UI_PANEL, UI_BUTTON, UI_CHECKBOX, UI_SLIDER, UI_TEXTBOX, UI_KINDS } ui_kind;

typedef enum { UI_CHANGED, UI_SUBMITTED, UI_FOCUSED, UI_KEY_DOWN, UI_KEY_UP } ui_event;

typedef struct {
    float x, y, w, h;
} ui_rect;

typedef struct {
    const char *code;  // A W3C code, such as "KeyA".
    int modifiers;
    const char *text;  // What it types, or "".
} ui_key;

typedef struct ui_widget {
    struct ui_widget *parent, *next;
    ui_kind kind;
    char *id, *label;
    ui_rect rect;    // From the parent's top left corner.
    uint32_t color;  // 0xRRGGBB, or 0 for none.
    bool hidden, disabled, removed;
    bool solid;  // It stops the pointer.
    bool checked;
    double value, min, max, step;
    char *text;    // A textbox's content; null in the others.
    size_t caret;  // In bytes.
    bool secret;
    bool marked;  // For an adapter's own use.
    void *user;   // For the game's.
} ui_widget;

typedef struct {
    ui_widget *first, *last;  // From back to front, and so parents first.
    ui_widget *focused;
    void (*handler)(ui_widget *widget, ui_event event, const ui_key *key);
} ui_window;

ui_widget *ui_add(ui_window *window, ui_widget *parent, ui_kind kind, const char *id);
// The memory stays until `ui_clear`, so a handler may remove its own widget.
void ui_remove(ui_window *window, ui_widget *widget);
void ui_clear(ui_window *window);
// Replaces a string that a widget owns with a copy of `text`.
void ui_assign(char **string, const char *text);

ui_widget *ui_first(const ui_window *window);
ui_widget *ui_next(const ui_widget *widget);
ui_widget *ui_find(const ui_window *window, const char *id);
bool ui_is_visible(const ui_widget *widget);
bool ui_takes_focus(const ui_widget *widget);
// In the window's pixels.
ui_rect ui_bounds(const ui_widget *widget);
size_t ui_count_characters(const char *text, size_t bytes);
// The foremost solid widget at a point, if any.
ui_widget *ui_hit_test(const ui_window *window, float x, float y);
// Finds a point of the window at which the pointer reaches the widget. If there is none, `cover`
// is what is in the way, or null.
bool ui_reach(const ui_window *window, const ui_widget *widget, float *x, float *y, const ui_widget **cover);

// Each of these returns once the handler has.
void ui_click(ui_window *window, float x, float y);
void ui_focus(ui_window *window, ui_widget *widget);
void ui_press_key(ui_window *window, const ui_key *key);
void ui_set_text(ui_window *window, ui_widget *textbox, const char *text);
void ui_set_number(ui_window *window, ui_widget *slider, double number);

// RGBA, with the top row first. It lasts until the next call.
const uint8_t *ui_paint(const ui_window *window);
void ui_sleep_a_millisecond(void);

#endif
