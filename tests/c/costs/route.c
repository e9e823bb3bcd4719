#include "subjects.h"

void subject_route(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y, const uint8_t *pieces, light *show) {
    uint8_t cells[KNIGHT_SMALL_PATH_SIZE(SIDE, SIDE)];
    const knight_small_path path = {cells, sizeof cells, SIDE, SIDE, 1, 2};
    if (knight_small_path_fill(&path, x, y, to_x, to_y, pieces, SQUARES / 8) != 0) return;
    while (knight_small_path_next_move(&path, &x, &y) == 1) show(x, y);
}
