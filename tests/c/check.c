/* Calls every export. The exit status is 0, or the line of the first failed check.
 * It is both C99 and C++, and needs no C library. */
#include "knight_distance.h"

#define CHECK(condition) do { if (!(condition)) return __LINE__; } while (0)
#define HIGHEST 2147483647L
#define LOWEST (-HIGHEST - 1)

static int is_move(knight_square a, knight_square b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) == 5;
}

int main(void) {
    static const knight_board chess = {{0, 0}, {7, 7}}, three = {{0, 0}, {2, 2}};
    static const knight_board backwards = {{0, 1}, {7, 0}};
    static const knight_square a1 = {0, 0}, b2 = {1, 1}, h8 = {7, 7};
    static const knight_square low = {LOWEST, LOWEST}, high = {HIGHEST - 1, HIGHEST};
    union { knight_board board; knight_square route[6]; } shared;
    knight_square route[7];
    uint8_t x = 0, y = 0;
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
