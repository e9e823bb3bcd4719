/* Your function in C. Replace its body, set BOARD and COORDINATES in yours.rs, and run
 * benches/yours-in-c. */
#include <stdint.h>
#include <stdlib.h>

/* The fewest moves, or UINT32_MAX if there is no route. */
uint32_t yours(int32_t from_x, int32_t from_y, int32_t to_x, int32_t to_y) {
    const int x = abs(from_x - to_x), y = abs(from_y - to_y);
    const int in_corner = (from_x % 7 == 0 && from_y % 7 == 0) || (to_x % 7 == 0 && to_y % 7 == 0);
    if (x + y == 1) return 3;
    if (x == y && (x == 2 || (x == 1 && in_corner))) return 4;
    const int by_axis = ((x > y ? x : y) + 1) / 2, by_sum = (x + y + 2) / 3;
    const int least = by_axis > by_sum ? by_axis : by_sum;
    return (uint32_t)(least + (least + x + y) % 2);
}
