/* Compares the header that `knight table` wrote with a search. The script defines the
 * board: WIDTH, HEIGHT, the lowest corner FIRST, the steps A and B, and BLOCKED(x, y). */
#include "table.h"
#include "table.h" /* Its guard must hold. */

static uint8_t moves[HEIGHT][WIDTH];
static uint8_t queue[HEIGHT * WIDTH][2];

static void search(int x, int y) {
    for (int row = 0; row < HEIGHT; row++)
        for (int column = 0; column < WIDTH; column++) moves[row][column] = 255;
    moves[y][x] = 0;
    queue[0][0] = (uint8_t)x, queue[0][1] = (uint8_t)y;
    for (unsigned head = 0, tail = 1; head < tail; head++) {
        x = queue[head][0], y = queue[head][1];
        for (int leap = 0; leap < 8; leap++) {
            int to_x = x + (leap & 1 ? A : B) * (leap & 2 ? 1 : -1);
            int to_y = y + (leap & 1 ? B : A) * (leap & 4 ? 1 : -1);
            if (to_x < 0 || to_x >= WIDTH || to_y < 0 || to_y >= HEIGHT) continue;
            if (BLOCKED(to_x, to_y) || moves[to_y][to_x] != 255) continue;
            moves[to_y][to_x] = (uint8_t)(moves[y][x] + 1);
            queue[tail][0] = (uint8_t)to_x, queue[tail++][1] = (uint8_t)to_y;
        }
    }
}

static uint8_t ask(int x, int y, int to_x, int to_y) {
    return hops((uint8_t)(x + FIRST), (uint8_t)(y + FIRST), (uint8_t)(to_x + FIRST), (uint8_t)(to_y + FIRST));
}

/* On a long side, every start near an end, and a sample of the others. */
static int sampled(int at, int side) { return at < 12 || at >= side - 12 || at % 29 == 0; }

int main(void) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            if (!sampled(x, WIDTH) || !sampled(y, HEIGHT)) continue;
            search(x, y);
            for (int to_y = 0; to_y < HEIGHT; to_y++)
                for (int to_x = 0; to_x < WIDTH; to_x++)
                    if (ask(x, y, to_x, to_y) != moves[to_y][to_x]) return 1;
            if (ask(x, y, WIDTH, 0) != 254 || ask(x, y, 0, -1) != 254) return 2;
            if (ask(-1, 0, x, y) != 254 || ask(0, HEIGHT, x, y) != 254) return 2;
        }
    return 0;
}
