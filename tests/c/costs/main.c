/* Calls each subject from each corner. The exit status is 0 unless that goes wrong. */
#include "subjects.h"

static void ignore(uint8_t x, uint8_t y) { (void)x, (void)y; }

/* Blocks a quarter of the squares at random, and says whether a route joins two free corners. */
static int scatter(uint8_t *pieces, uint16_t *seed, uint8_t x, uint8_t y, knight_small_square goal) {
    uint8_t cells[SQUARES];
    const knight_small_map map = {cells, sizeof cells, SIDE, SIDE, 1, 2};
    for (unsigned at = 0; at < SQUARES / 8; at++) pieces[at] = 0;
    for (unsigned count = 0; count < SQUARES / 4;) {
        *seed = (uint16_t)(*seed * 25173u + 13849u);
        const unsigned at = *seed / (uint16_t)(65536 / SQUARES), bit = 1u << at % 8;
        const int is_an_end = at == (unsigned)(x + SIDE * y) || at == (unsigned)(goal.x + SIDE * goal.y);
        if (!is_an_end && !(pieces[at / 8] & bit)) pieces[at / 8] = (uint8_t)(pieces[at / 8] | bit), count++;
    }
    return knight_small_map_fill(&map, &goal, 1, pieces, SQUARES / 8) == 0
        && !KNIGHT_SMALL_IS_ERROR(knight_small_map_distance(&map, x, y));
}

int main(void) {
    uint16_t seed = 18;
    for (uint8_t corner = 0; corner < 4; corner++) {
        const uint8_t x = corner / 2 ? SIDE - 1 : 0, y = corner % 2 ? SIDE - 1 : 0;
        const knight_small_square goal = {(uint8_t)(SIDE - 1 - x), (uint8_t)(SIDE - 1 - y)};
        uint8_t pieces[SQUARES / 8];
        /* With no route, a search would be measured on less work. */
        for (int tries = 0; !scatter(pieces, &seed, x, y, goal); tries++)
            if (tries == 9) return 1;
        subject_route(x, y, goal.x, goal.y, pieces, ignore);
        subject_peer(x, y, goal.x, goal.y, pieces, ignore);
        for (uint8_t other = 0; other < 64; other++)
            if (subject_distance(x, y, other % 8, other / 8) != subject_distance(other % 8, other / 8, x, y)) return 2;
    }
    return 0;
}
