/* Calls every export. The exit status is 0, or the line of the first failed check. It is
 * fewer than 255 lines long for that reason.
 * It is both C99 and C++, and needs no C library. */
#include "knight_distance.h"

#define CHECK(condition) do { if (!(condition)) return __LINE__; } while (0)
#define HIGHEST 2147483647L
#define LOWEST (-HIGHEST - 1)

static int is_move(knight_square a, knight_square b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) == 5;
}

static const knight_board chess = {{0, 0}, {7, 7}}, three = {{0, 0}, {2, 2}};
static const knight_board backwards = {{0, 1}, {7, 0}};
static const knight_square a1 = {0, 0}, b2 = {1, 1}, h8 = {7, 7};
static const knight_square low = {LOWEST, LOWEST}, high = {HIGHEST - 1, HIGHEST};

static int boards(void) {
    union { knight_board board; knight_square route[6]; } shared;
    knight_square route[7];
    int step;

    CHECK(knight_plane_distance(a1, b2) == 2);
    CHECK(knight_plane_distance(low, high) == 2863311531UL);
    CHECK(!KNIGHT_IS_ERROR(knight_plane_distance(low, high)) && KNIGHT_IS_ERROR(KNIGHT_NULL_POINTER));

    CHECK(knight_board_distance(&chess, a1, b2) == 4);
    CHECK(knight_board_distance(&three, a1, b2) == KNIGHT_UNREACHABLE);
    CHECK(knight_board_distance(&three, a1, h8) == KNIGHT_OFF_BOARD);
    CHECK(knight_board_distance(&backwards, a1, a1) == KNIGHT_INVALID_BOARD);
    CHECK(knight_board_distance(NULL, a1, a1) == KNIGHT_NULL_POINTER);

    for (step = 0; step < 7; step++) route[step] = low;
    CHECK(knight_board_path(&chess, a1, h8, NULL, 0) == 6);
    CHECK(knight_board_path(&chess, a1, h8, NULL, 1) == KNIGHT_NULL_POINTER);
    CHECK(knight_board_path(NULL, a1, h8, route, 7) == KNIGHT_NULL_POINTER);
    CHECK(knight_board_path(&backwards, a1, h8, route, 7) == KNIGHT_INVALID_BOARD);
    CHECK(knight_board_path(&three, a1, b2, route, 7) == KNIGHT_UNREACHABLE);
    CHECK(knight_board_path(&three, a1, h8, route, 7) == KNIGHT_OFF_BOARD);
    CHECK(knight_board_path(&chess, a1, a1, route, 7) == 0 && route[0].x == LOWEST);
    CHECK(knight_board_path(&chess, a1, h8, route, 2) == 6 && route[2].x == LOWEST);
    CHECK(is_move(a1, route[0]) && is_move(route[0], route[1]));
    CHECK(knight_board_path(&chess, a1, h8, route, 7) == 6 && route[6].x == LOWEST);
    for (step = 1; step < 6; step++) CHECK(is_move(route[step - 1], route[step]));
    CHECK(route[5].x == 7 && route[5].y == 7);

    shared.board = chess;
    CHECK(knight_board_path(&shared.board, a1, h8, shared.route, 6) == 6);
    for (step = 0; step < 6; step++) CHECK(shared.route[step].x == route[step].x);
    shared.route[0] = a1, shared.route[1] = h8;
    CHECK(knight_board_path_at(&chess, &shared.route[0], &shared.route[1], shared.route, 6) == 6);
    for (step = 0; step < 6; step++) CHECK(shared.route[step].y == route[step].y);

    CHECK(knight_plane_distance_at(&a1, &h8) == 6 && knight_board_distance_at(&chess, &a1, &b2) == 4);
    CHECK(knight_plane_distance_at(&a1, NULL) == KNIGHT_NULL_POINTER);
    CHECK(knight_board_distance_at(&chess, NULL, &a1) == KNIGHT_NULL_POINTER);
    CHECK(knight_board_path_at(&chess, &a1, NULL, route, 7) == KNIGHT_NULL_POINTER);
    return 0;
}

static int small_boards(void) {
    uint8_t x = 0, y = 0;
    int step;

    CHECK(knight_small_distance(16, 4, 0, 0, 15, 3) == 8);
    CHECK(knight_small_distance(255, 255, 254, 254, 0, 0) == 170 && !KNIGHT_SMALL_IS_ERROR(170));
    CHECK(knight_small_distance(3, 3, 0, 0, 1, 1) == KNIGHT_SMALL_UNREACHABLE);
    CHECK(knight_small_distance(16, 4, 0, 0, 3, 15) == KNIGHT_SMALL_OFF_BOARD);
    CHECK(knight_small_distance(8, 0, 0, 0, 0, 0) == KNIGHT_SMALL_INVALID_BOARD);
    CHECK(knight_small_next_move(8, 8, &x, NULL, 7, 7) == KNIGHT_SMALL_NULL_POINTER);
    CHECK(knight_small_next_move(3, 3, &x, &y, 1, 1) == KNIGHT_SMALL_UNREACHABLE);
    for (step = 8; step > 0; step--) {
        CHECK(knight_small_distance(16, 4, x, y, 15, 3) == step);
        CHECK(knight_small_next_move(16, 4, &x, &y, 15, 3) == 1);
    }
    CHECK(knight_small_next_move(16, 4, &x, &y, 15, 3) == 0 && x == 15 && y == 3);
    return 0;
}

static int small_maps(void) {
    static const uint8_t c2[8] = {0, 1 << 2}, c2_and_b3[8] = {0, 1 << 2, 1 << 1};
    static const knight_small_square goals[2] = {{7, 7}, {8, 0}}, start = {0, 0};
    uint8_t cells[240], x = 0, y = 0, left;
    uint32_t scratch[64], count = 0;
    knight_small_map map = {NULL, 64, 8, 8, 2, 1};

    CHECK(knight_small_map_fill(&map, goals, 1, NULL, 0) == KNIGHT_SMALL_NULL_POINTER);
    map.cells = cells;
    CHECK(knight_small_map_fill(&map, goals, 1, NULL, 0) == 0);
    CHECK(knight_small_map_count_paths(&map, 0, 0, scratch, 64, &count) == 0 && count == 108);
    CHECK(knight_small_map_count_paths(&map, 0, 0, scratch, 63, &count) == KNIGHT_SMALL_TOO_SMALL);
    CHECK(knight_small_map_count_paths(&map, 0, 8, scratch, 64, &count) == KNIGHT_SMALL_OFF_BOARD);
    CHECK(knight_small_map_fill(&map, goals, 1, c2, 8) == 0);
    CHECK(knight_small_map_count_paths(&map, 0, 0, scratch, 64, &count) == 0 && count == 54);
    for (left = 6; left > 0; left--) {
        CHECK(knight_small_map_distance(&map, x, y) == left);
        CHECK(knight_small_map_next_move(&map, &x, &y) == 1 && !(x == 2 && y == 1));
    }
    CHECK(knight_small_map_next_move(&map, &x, &y) == 0 && x == 7 && y == 7);
    CHECK(knight_small_map_distance(&map, 8, 0) == KNIGHT_SMALL_OFF_BOARD);
    CHECK(knight_small_map_fill(&map, goals, 1, c2_and_b3, 8) == 0);
    CHECK(knight_small_map_distance(&map, 0, 0) == KNIGHT_SMALL_UNREACHABLE);
    CHECK(knight_small_map_fill(&map, goals, 1, c2, 7) == KNIGHT_SMALL_TOO_SMALL);
    CHECK(knight_small_map_fill(&map, goals, 1, (const uint8_t *)scratch, 64) == KNIGHT_SMALL_TOO_LARGE);
    CHECK(knight_small_map_fill(&map, goals, 2, c2, 8) == KNIGHT_SMALL_OFF_BOARD);
    CHECK(knight_small_map_distance(&map, 7, 7) == KNIGHT_SMALL_UNREACHABLE);

    /* A piece that steps along a line, as far as a result can hold. */
    map.width = 239, map.height = 1, map.a = 0, map.b = 1;
    CHECK(knight_small_map_fill(&map, &start, 1, NULL, 0) == KNIGHT_SMALL_TOO_SMALL);
    map.size = sizeof cells;
    CHECK(knight_small_map_fill(&map, &start, 1, NULL, 0) == 0);
    CHECK(knight_small_map_distance(&map, 238, 0) == 238);
    map.width = 240;
    CHECK(knight_small_map_fill(&map, &start, 1, NULL, 0) == KNIGHT_SMALL_OVERFLOW);
    map.b = 0;
    CHECK(knight_small_map_distance(&map, 0, 0) == KNIGHT_SMALL_INVALID_PIECE);
    return 0;
}

static int small_paths(void) {
#ifndef __AVR_ATmega328P__ /* Its flash has no room for this beside the rest. */
    static const uint8_t c2[8] = {0, 1 << 2};
    uint8_t cells[KNIGHT_SMALL_PATH_SIZE(32, 2)], x = 0, y = 0;
    knight_small_path path = {NULL, sizeof cells, 8, 8, 1, 2};
    uint16_t moves = 0;

    path.cells = cells;
    CHECK(knight_small_path_fill(&path, 0, 0, 3, 3, c2, 8) == 0);
    CHECK(knight_small_path_distance(&path, &moves) == 0 && moves == 2);
    CHECK(knight_small_path_next_move(&path, &x, &y) == 1 && x == 1 && y == 2);
    CHECK(knight_small_path_next_move(&path, &x, &y) == 1 && x == 3 && y == 3);
    CHECK(knight_small_path_next_move(&path, &x, &y) == 0);
    CHECK(knight_small_path_fill(&path, 0, 0, 2, 1, c2, 8) == 0);
    CHECK(knight_small_path_distance(&path, &moves) == KNIGHT_SMALL_UNREACHABLE);
    path.width = 32, path.height = 2;
    CHECK(knight_small_path_fill(&path, 1, 0, 31, 1, NULL, 0) == 0);
    CHECK(knight_small_path_distance(&path, &moves) == 0 && moves == 15);
    path.width = 33;
    CHECK(knight_small_path_fill(&path, 0, 0, 0, 0, NULL, 0) == KNIGHT_SMALL_TOO_LARGE);
#endif
    return 0;
}

static int batches(void) {
    knight_square from[37], to[37];
    uint32_t out[38];
    int at;

    for (at = 0; at < 37; at++) from[at].x = at % 8, from[at].y = at % 3, to[at].x = at % 9, to[at].y = at / 5;
    to[36] = high, out[37] = 77;
    CHECK(knight_board_distances_pairwise(&chess, from, to, out, 37) == 0);
    for (at = 0; at < 37; at++) CHECK(out[at] == knight_board_distance(&chess, from[at], to[at]));
    CHECK(knight_board_distances_from(&three, &a1, to, out, 37) == 0);
    for (at = 0; at < 37; at++) CHECK(out[at] == knight_board_distance(&three, a1, to[at]));
    CHECK(knight_plane_distances_pairwise(from, to, out, 37) == 0);
    for (at = 0; at < 37; at++) CHECK(out[at] == knight_plane_distance(from[at], to[at]));
    CHECK(knight_plane_distances_from(&low, to, out, 37) == 0 && out[36] == 2863311531UL && out[37] == 77);
    CHECK(knight_plane_distances_pairwise(NULL, NULL, NULL, 0) == 0);
    CHECK(knight_plane_distances_from(&a1, to, NULL, 1) == KNIGHT_NULL_POINTER);
    CHECK(knight_board_distances_from(&backwards, &a1, to, out, 1) == KNIGHT_INVALID_BOARD);
    return 0;
}

static int large_maps(void) {
#ifndef __AVR__ /* Its flash has no room for this beside the counts and the leapers. */
    static const knight_board all = {{LOWEST, LOWEST}, {HIGHEST, HIGHEST}};
    static const uint8_t c2[9] = {0, 0, 0, 0, 0, 1, 0, 0, 0};
    uint32_t words[20];

    CHECK(knight_board_map_words(&three) == 20 && knight_board_map_words(&all) == 0);
    CHECK(knight_board_map(1, 2, &three, &a1, 1, NULL, words, 20) == 0 && words[2] == 2 && words[6] == 2);
    CHECK(knight_board_map(1, 2, &three, &a1, 1, c2, words, 20) == 0 && words[6] == 6);
    CHECK(words[4] == KNIGHT_UNREACHABLE && words[5] == KNIGHT_UNREACHABLE);
    CHECK(knight_board_map(1, 2, &three, &a1, 1, c2, words, 19) == KNIGHT_TOO_SMALL);
    CHECK(knight_board_map(1, 2, &all, &a1, 1, NULL, words, 20) == KNIGHT_TOO_LARGE);
#endif
    return 0;
}

static int counts_and_leapers(void) {
#ifndef __AVR_ATmega328P__ /* These fit neither its flash nor its RAM. */
    static const knight_board quadrant = {{0, 0}, {HIGHEST, HIGHEST}}, strip = {{0, 0}, {HIGHEST, 6}};
    static const knight_square aside = {1, 0}, far = {1000, 0};
    uint64_t answer = 77;

    CHECK(knight_board_count_paths(&three, &a1, &h8, &answer) == KNIGHT_OFF_BOARD && answer == 77);
    CHECK(knight_board_count_paths(&chess, &a1, &h8, &answer) == 0 && answer == 108);
    CHECK(knight_board_count_paths(&three, &a1, &b2, &answer) == 0 && answer == 0);
    CHECK(knight_board_count_paths(&quadrant, &a1, &far, &answer) == KNIGHT_OVERFLOW);
    CHECK(knight_board_count_paths(&chess, &a1, &h8, NULL) == KNIGHT_NULL_POINTER);

    CHECK(knight_leaper_plane_distance(3, 2, &a1, &aside, &answer) == 0 && answer == 5);
    CHECK(knight_leaper_plane_distance(0, 1, &low, &high, &answer) == 0 && answer + 3 == (uint64_t)1 << 33);
    CHECK(knight_leaper_plane_distance(1, 3, &a1, &aside, &answer) == KNIGHT_UNREACHABLE);
    CHECK(knight_leaper_plane_distance(0, 0, &a1, &aside, &answer) == KNIGHT_INVALID_PIECE);
    CHECK(knight_leaper_distance(1, 2, &chess, &a1, &b2, &answer) == 0 && answer == 4);
    CHECK(knight_leaper_distance(2, 3, &quadrant, &a1, &aside, &answer) == 0 && answer == 5);
    CHECK(knight_leaper_distance(1, 4, &chess, &a1, &aside, &answer) == 0 && answer == 5);
    CHECK(knight_leaper_distance(1, 4, &strip, &a1, &far, &answer) == 0 && answer == 250);
    CHECK(knight_leaper_distance(3, 4, &strip, &a1, &far, &answer) == KNIGHT_NEEDS_SEARCH);
    CHECK(knight_leaper_distance(2, 3, &three, &a1, &h8, &answer) == KNIGHT_OFF_BOARD);
#endif
    return 0;
}

int main(void) {
    int line = boards();
    if (!line) line = small_boards();
    if (!line) line = small_maps();
    if (!line) line = small_paths();
    if (!line) line = batches();
    if (!line) line = large_maps();
    return line ? line : counts_and_leapers();
}
