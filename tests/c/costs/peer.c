#include "subjects.h"

#if SIDE <= 16
typedef uint8_t number;
#else
typedef uint16_t number;
#endif

/* The search that a user would write. It knows only the knight and this board, and stops when it
 * reaches the start. Each cell holds the move that led to it, counted from 1. */
void subject_peer(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y, const uint8_t *pieces, light *show) {
    static const int8_t leaps[8][2] = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    uint8_t cells[SQUARES] = {0};
    number queue[SQUARES], *head = queue, *tail = queue;
    if ((x | y | to_x | to_y) >= SIDE) return;
    const number start = (number)(x + SIDE * y), goal = (number)(to_x + SIDE * to_y);
    cells[*tail++ = goal] = 1;
    while (!cells[start]) {
        if (head == tail) return;
        const number here = *head++;
        if (pieces[here / 8] >> here % 8 & 1) continue;
        for (uint8_t leap = 0; leap < 8; leap++) {
            const uint8_t next_x = (uint8_t)(here % SIDE + (uint8_t)leaps[leap][0]);
            const uint8_t next_y = (uint8_t)(here / SIDE + (uint8_t)leaps[leap][1]);
            if ((next_x | next_y) >= SIDE) continue;
            const number next = (number)(next_x + SIDE * next_y);
            if (!cells[next]) cells[*tail++ = next] = (uint8_t)(leap + 1);
        }
    }
    while (x != to_x || y != to_y) {
        const int8_t *leap = leaps[cells[x + SIDE * y] - 1];
        x = (uint8_t)(x - leap[0]), y = (uint8_t)(y - leap[1]);
        show(x, y);
    }
}
