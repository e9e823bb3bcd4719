/* Calls every export. The exit status is 0, or the line of the first failed check.
 * It is both C99 and C++, and needs no C library. */
#include "knight_distance.h"

#define CHECK(condition) do { if (!(condition)) return __LINE__; } while (0)

static int is_move(knight_square a, knight_square b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) == 5;
}

int main(void) {
    static const knight_board chess = {{0, 0}, {7, 7}}, three = {{0, 0}, {2, 2}};
    static const knight_board backwards = {{0, 1}, {7, 0}};
    static const knight_square a1 = {0, 0}, b2 = {1, 1}, h8 = {7, 7};
    static const knight_square low = {INT32_MIN, INT32_MIN}, high = {INT32_MAX - 1, INT32_MAX};
    knight_square route[7];
    int step;

    CHECK(knight_plane_distance(a1, b2) == 2);
    CHECK(knight_plane_distance(low, high) == UINT32_C(2863311531));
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
    CHECK(knight_board_path(&chess, a1, a1, route, 7) == 0 && route[0].x == INT32_MIN);
    CHECK(knight_board_path(&chess, a1, h8, route, 2) == 6 && route[2].x == INT32_MIN);
    CHECK(is_move(a1, route[0]) && is_move(route[0], route[1]));
    CHECK(knight_board_path(&chess, a1, h8, route, 7) == 6 && route[6].x == INT32_MIN);
    for (step = 1; step < 6; step++) CHECK(is_move(route[step - 1], route[step]));
    CHECK(route[5].x == 7 && route[5].y == 7);
    return 0;
}
