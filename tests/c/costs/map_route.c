#include "subjects.h"

void subject_map_route(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y, const uint8_t *pieces, light *show) {
    uint8_t cells[SQUARES];
    const knight_small_map map = {cells, sizeof cells, SIDE, SIDE, 1, 2};
    const knight_small_square goal = {to_x, to_y};
    if (knight_small_map_fill(&map, &goal, 1, pieces, SQUARES / 8) != 0) return;
    while (knight_small_map_next_move(&map, &x, &y) == 1) show(x, y);
}
