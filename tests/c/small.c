/* Asks every knight_small_ call many seeded questions, sound and faulty. Built against the library
 * and against the Arduino header, it must print the same. With EXPECTED, it prints nothing, and
 * its exit status says whether the checksum of the answers is that. */
#include HEADER

#ifndef EXPECTED
#include <stdio.h>
#endif

#define MOST_SQUARES 260

static uint32_t sum, seed = 26;

static void note(int line, uint32_t answer) {
    sum = sum * 33 + answer;
#ifdef EXPECTED
    (void)line;
#else
    printf("line %d, seed %lu: %lu\n", line, (unsigned long)seed, (unsigned long)answer);
#endif
}
#define NOTE(answer) note(__LINE__, answer)

/* From 0 to below limit. No call has two of these among its arguments, whose order is not fixed. */
static uint8_t below(unsigned limit) {
    seed = seed * 1664525 + 1013904223;
    return (uint8_t)((uint16_t)(seed >> 16) % limit);
}

static int seldom(void) { return below(40) == 0; }

/* Often near an edge, and seldom just past it. */
static uint8_t coordinate(uint8_t side) {
    const uint8_t near_edge = below(side == 0 ? 1u : side < 4 ? side : 4u), kind = below(3);
    if (seldom()) return side;
    return kind == 0 || side == 0 ? near_edge : kind == 1 ? (uint8_t)(side - 1 - near_edge) : below(side);
}

static void empty_board(void) {
    const uint8_t width = below(2) ? below(7) : below(256), height = below(4) ? below(7) : 255;
    const uint8_t to_x = coordinate(width), to_y = coordinate(height);
    uint8_t x = coordinate(width), y = coordinate(height);
    NOTE(knight_small_distance(width, height, x, y, to_x, to_y));
    NOTE(knight_small_next_move(width, height, seldom() ? NULL : &x, &y, to_x, to_y));
    NOTE(x), NOTE(y);
}

static void read_map(const knight_small_map *map) {
    uint32_t scratch[MOST_SQUARES];
    const size_t words = (size_t)map->width * map->height - (size_t)seldom();
    uint8_t x = coordinate(map->width), y = coordinate(map->height);
    uint32_t count = 77, *lent = seldom() ? NULL : scratch;
    NOTE(knight_small_map_distance(map, x, y));
    NOTE(knight_small_map_count_paths(map, x, y, lent, words > MOST_SQUARES ? 0 : words, seldom() ? NULL : &count));
    NOTE(knight_small_map_next_move(map, &x, seldom() ? NULL : &y));
    NOTE(count), NOTE(x), NOTE(y);
}

static void around_pieces(void) {
    static uint8_t cells[MOST_SQUARES], blocked[48];
    knight_small_map map = {cells, 0, 0, 0, 1, 2};
    knight_small_square goals[3];
    size_t bytes, goal_count = below(4);

    map.width = below(17), map.height = below(17);
    if (below(3) == 0) map.width = 8, map.height = below(10); /* Most of these are filled by ranks. */
    if (below(2)) map.a = below(4), map.b = below(4);
    if (below(8) == 0) map.a = below(10), map.b = below(10);
    if (seldom()) map.b = (uint8_t)(255 - below(3));
    /* A line that is too long for a byte's distances, or just not. */
    if (seldom()) map.width = (uint8_t)(237 + below(8)), map.height = 1, map.a = 0, map.b = 1;
    map.size = (size_t)map.width * map.height;
    bytes = below(3) ? (map.size + 7) / 8 : below(2) ? 0 : below(sizeof blocked);
    if (map.size > 0 && seldom()) map.size--;
    if (seldom()) map.cells = NULL;
    for (size_t at = 0; at < sizeof blocked; at++) {
        const uint8_t half = below(256);
        blocked[at] = half & below(256);
    }
    for (size_t at = 0; at < 3; at++) goals[at].x = coordinate(map.width), goals[at].y = coordinate(map.height);

    const uint8_t *walls = seldom() ? NULL : blocked;
    NOTE(knight_small_map_fill(&map, seldom() ? NULL : goals, goal_count, walls, bytes));
    for (int reads = 0; reads < 3; reads++) read_map(&map);
}

static void follow(const knight_small_path *path) {
    uint16_t moves = 7777;
    uint8_t x = 77, y = 77, result;
    do {
        NOTE(knight_small_path_distance(path, seldom() ? NULL : &moves));
        NOTE(result = knight_small_path_next_move(path, &x, seldom() ? NULL : &y));
        NOTE(moves), NOTE(x), NOTE(y);
    } while (result == 1);
}

/* Every width and height in turn, and one past each limit. */
static void one_route(long round) {
    uint8_t cells[KNIGHT_SMALL_PATH_SIZE(32, 33)], blocked[144];
    knight_small_path path = {cells, 0, 0, 0, 1, 2};
    const int is_a_maze = below(4) == 0;

    path.width = (uint8_t)(round % 34), path.height = (uint8_t)((round / 34 + round * 7) % 34);
    if (below(2)) path.a = below(4), path.b = below(4);
    if (below(8) == 0) path.a = below(34), path.b = below(34);
    if (seldom()) path.b = (uint8_t)(255 - below(40));
    if (is_a_maze) path.a = 0, path.b = 1;
    path.size = KNIGHT_SMALL_PATH_SIZE(path.width, path.height) - (size_t)seldom();
    /* The path ends where the cells do, so that a sanitizer sees any write past it. */
    path.cells = seldom() ? NULL : cells + sizeof cells - path.size;

    const size_t squares = (size_t)path.width * path.height;
    const size_t bytes = is_a_maze || below(3) ? (squares + 7) / 8 : below(2) ? 0 : below(sizeof blocked);
    for (size_t at = 0; at < sizeof blocked; at++) {
        const uint8_t half = below(256);
        blocked[at] = (uint8_t)(is_a_maze ? 0 : half & below(256));
    }
    /* Every other rank is a wall, with a gap at each end in turn. */
    for (size_t at = 0; is_a_maze && at < squares; at++) {
        const size_t x = at % path.width, y = at / path.width;
        if (y % 2 == 1 && x != (y % 4 == 1 ? path.width - 1u : 0)) blocked[at / 8] = (uint8_t)(blocked[at / 8] | 1 << at % 8);
    }

    const uint8_t from_x = coordinate(path.width), from_y = coordinate(path.height);
    const uint8_t to_x = coordinate(path.width), to_y = coordinate(path.height);
    NOTE(knight_small_path_fill(&path, from_x, from_y, to_x, to_y, seldom() ? NULL : blocked, bytes));
    follow(&path);
}

int main(void) {
    for (long round = 0; round < ROUNDS; round++) {
        for (int boards = 0; boards < 10; boards++) empty_board();
        around_pieces();
        one_route(round);
    }
#ifdef EXPECTED
    return sum != EXPECTED;
#else
    {
        /* Too many routes for 32 bits, which no board above has. */
        static uint8_t cells[400];
        static uint32_t scratch[400];
        const knight_small_map map = {cells, sizeof cells, 20, 20, 0, 1};
        const knight_small_square corner = {0, 0};
        printf("%d\n", knight_small_map_fill(&map, &corner, 1, NULL, 0));
        printf("%d\n", knight_small_map_count_paths(&map, 19, 19, scratch, 400, &seed));
    }
    return printf("%luUL\n", (unsigned long)sum) < 0;
#endif
}
