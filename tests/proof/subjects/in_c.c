/* The distances in C that are proved. `build.py` writes any_board.h with `knight table --board any`. */
#include <KnightDistance.h>

#include "any_board.h"

uint32_t any_board(uint32_t width, uint32_t height, uint32_t x1, uint32_t y1, uint32_t x2, uint32_t y2) {
    return knight_moves(width, height, x1, y1, x2, y2);
}

/* It gives the 32-bit codes. The specification has no square on a board with a side of 0. */
uint32_t small_board(uint8_t width, uint8_t height, uint8_t x1, uint8_t y1, uint8_t x2, uint8_t y2) {
    const uint8_t moves = knight_small_distance(width, height, x1, y1, x2, y2);
    const uint8_t off_board = width == 0 || height == 0 ? KNIGHT_SMALL_INVALID_BOARD : KNIGHT_SMALL_OFF_BOARD;
    return moves == KNIGHT_SMALL_UNREACHABLE ? 0xFFFFFFFF : moves == off_board ? 0xFFFFFFFE : moves;
}
