// Joins the toolkit to Gua: adapter.c on this runtime's calls, or portable_adapter.c on Gua's alone.

#ifndef ADAPTER_H
#define ADAPTER_H

#include "gua_runtime.h"
#include "ui.h"

// The role of each `ui_kind`.
static const char *const ROLES[UI_KINDS] = {"text", "panel", "button", "checkbox", "slider", "textbox"};

// The runtime, listening for clients; or null, after saying why on standard error.
gua_runtime_t *adapter_start(void);

// Call this in every frame, after the game's update.
void adapter_end_frame(gua_runtime_t *gua, ui_window *window);

#endif
