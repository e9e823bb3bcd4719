/* Calls each subject on the three courses that trace.awk tells apart. The exit status is 0 unless
 * that goes wrong. */
#include "subjects.h"

/* The larger boards take long to trace. */
#ifndef RANDOM_ROUTES
#define RANDOM_ROUTES (SIDE == 8 ? 200 : SIDE == 16 ? 48 : 16)
#endif

__attribute__((noinline)) static void next_course(void) { __asm__ volatile(""); }

static void ignore(uint8_t x, uint8_t y) { (void)x, (void)y; }

static unsigned random_square(uint16_t *seed) {
    *seed = (uint16_t)(*seed * 25173u + 13849u);
    return *seed / (uint16_t)(65536 / SQUARES);
}

static int is_set(const uint8_t *bits, unsigned at) { return bits[at / 8] >> at % 8 & 1; }
static void flip(uint8_t *bits, unsigned at) { bits[at / 8] = (uint8_t)(bits[at / 8] ^ 1u << at % 8); }

/* Blocks a quarter of the squares at random, but neither end. */
static void scatter(uint8_t *pieces, uint16_t *seed, unsigned from, unsigned to) {
    for (unsigned at = 0; at < SQUARES / 8; at++) pieces[at] = 0;
    for (unsigned count = 0; count < SQUARES / 4;) {
        const unsigned at = random_square(seed);
        if (at != from && at != to && !is_set(pieces, at)) flip(pieces, at), count++;
    }
}

/* Frees one winding route from square 0, on which no move is a short cut. Returns its other end. */
static unsigned wind(uint8_t *pieces) {
    /* Keeping low leaves the most room. */
    static const int8_t leaps[8][2] = {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}};
    uint8_t is_near_the_route[SQUARES / 8];
    for (unsigned at = 0; at < SQUARES / 8; at++) pieces[at] = 255, is_near_the_route[at] = at == 0;
    for (unsigned at = 0, next = 0;; at = next) {
        flip(pieces, at);
        for (unsigned leap = 0; leap < 8; leap++) {
            const unsigned x = at % SIDE + (unsigned)leaps[leap][0], y = at / SIDE + (unsigned)leaps[leap][1];
            if ((x | y) >= SIDE || is_set(is_near_the_route, x + SIDE * y)) continue;
            flip(is_near_the_route, x + SIDE * y);
            if (next == at) next = x + SIDE * y;
        }
        if (next == at) return at;
    }
}

static int has_a_route(const uint8_t *pieces, unsigned from, unsigned to) {
    uint8_t cells[KNIGHT_SMALL_PATH_SIZE(SIDE, SIDE)];
    const knight_small_path path = {cells, sizeof cells, SIDE, SIDE, 1, 2};
    uint16_t moves;
    knight_small_path_fill(&path, from % SIDE, (uint8_t)(from / SIDE), to % SIDE, (uint8_t)(to / SIDE), pieces, SQUARES / 8);
    return knight_small_path_distance(&path, &moves) == 0;
}

static void race(const uint8_t *pieces, unsigned from, unsigned to) {
    const uint8_t x = from % SIDE, y = (uint8_t)(from / SIDE), to_x = to % SIDE, to_y = (uint8_t)(to / SIDE);
    subject_route(x, y, to_x, to_y, pieces, ignore);
    subject_map_route(x, y, to_x, to_y, pieces, ignore);
    subject_peer(x, y, to_x, to_y, pieces, ignore);
}

int main(void) {
    uint8_t pieces[SQUARES / 8];
    uint16_t seed = 18;
    for (uint8_t corner = 0; corner < 4; corner++) {
        const uint8_t x = corner / 2 ? SIDE - 1 : 0, y = corner % 2 ? SIDE - 1 : 0;
        const unsigned from = x + SIDE * (unsigned)y, to = SQUARES - 1 - from;
        /* With no route, a search would be measured on less work. */
        for (int tries = 0; scatter(pieces, &seed, from, to), !has_a_route(pieces, from, to); tries++)
            if (tries == 9) return 1;
        race(pieces, from, to);
        for (uint8_t other = 0; other < 64; other++)
            if (subject_distance(x, y, other % 8, other / 8) != subject_distance(other % 8, other / 8, x, y)) return 2;
    }

    next_course();
    for (int route = 0; route < RANDOM_ROUTES; route++) {
        const unsigned from = random_square(&seed), to = random_square(&seed);
        scatter(pieces, &seed, from, to);
        race(pieces, from, to);
    }

    next_course();
    const unsigned end = wind(pieces);
    race(pieces, end, 0);
    return has_a_route(pieces, end, 0) ? 0 : 3;
}
