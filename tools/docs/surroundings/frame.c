// The adapter that the example of docs/c-abi.md is a part of.
#include "gua_runtime.h"

void serve_requests_and_captures(void);
uint64_t inject(const gua_game_input_request_v1_t *change);

void end_frame(gua_runtime_t *gua, double elapsed_ms, uint64_t *ids, int unseen) {
#include "example.c"
}
