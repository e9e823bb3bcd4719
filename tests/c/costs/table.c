#include "table.h"

uint8_t subject_table(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y) { return hops(x, y, to_x, to_y); }
