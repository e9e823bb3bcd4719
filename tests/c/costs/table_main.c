/* Calls a header of `knight table` with near and far pairs, on every board that `run` lists. */
#include <stdint.h>

uint8_t subject_table(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y);

int main(void) {
    static const uint8_t xs[] = {0, 1, 2, 7, 8, 254}, ys[] = {0, 1, 2, 3, 200, 254};
    for (uint8_t from = 0; from < 36; from++)
        for (uint8_t to = 0; to < 36; to++) subject_table(xs[from % 6], ys[from / 6], xs[to % 6], ys[to / 6]);
    return 0;
}
