#include "subjects.h"

uint8_t subject_distance(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y) {
    return knight_small_distance(SIDE, SIDE, x, y, to_x, to_y);
}
