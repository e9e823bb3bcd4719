/* The usual judge solution: the max form between scanf and printf.
 * With TUNED it reads and writes through buffers of its own, and checks nothing.
 * With an argument it reads poj1915, and otherwise pairs on the plane. */
#include <stdio.h>
#include <stdlib.h>

#ifdef TUNED
static char in[1 << 16], out[1 << 16], *at = in, *end = in, *put = out;

static inline int byte(void) {
    if (at == end && (end = (at = in) + fread(in, 1, sizeof in, stdin)) == in) return EOF;
    return *at++;
}

/* One separator follows each number. */
static inline int read_one(int *value) {
    int c = byte(), negative = c == '-', size = 0;
    if (c == EOF) return 0;
    for (c = negative ? byte() : c; c >= '0'; c = byte()) size = 10 * size + c - '0';
    *value = negative ? -size : size;
    return 1;
}

static void flush(void) {
    fwrite(out, 1, put - out, stdout);
    put = out;
}

static inline void print(unsigned moves) {
    char digits[10];
    int count = 0;
    if (put + sizeof digits >= out + sizeof out) flush();
    do digits[count++] = '0' + moves % 10; while (moves /= 10);
    while (count) *put++ = digits[--count];
    *put++ = '\n';
}

#define read_four(a, b, c, d) (read_one(a) && read_one(b) && read_one(c) && read_one(d))
#define read_five(side, a, b, c, d) (read_one(side) && read_four(a, b, c, d))
#else
#define read_one(a) (scanf("%d", a) == 1)
#define read_four(a, b, c, d) (scanf("%d %d %d %d", a, b, c, d) == 4)
#define read_five(side, a, b, c, d) (scanf("%d %d %d %d %d", side, a, b, c, d) == 5)
#define print(moves) printf("%d\n", moves)
#define flush()
#endif

static int max_form(int x, int y) {
    int sum = x + y, longer = x > y ? x : y;
    int least = (longer + 1) / 2 > (sum + 2) / 3 ? (longer + 1) / 2 : (sum + 2) / 3;
    return least + ((least + sum) & 1) + 2 * (sum == 1 || (x == 2 && y == 2));
}

static int in_corner(int side, int x, int y) {
    return (x == 0 || x == side - 1) && (y == 0 || y == side - 1);
}

int main(int argc, char **argv) {
    int cases, side, a, b, c, d;
    (void)argv;
    if (argc == 1) {
        while (read_four(&a, &b, &c, &d))
            print(max_form(abs(a - c), abs(b - d)));
    } else if (read_one(&cases)) {
        while (cases-- && read_five(&side, &a, &b, &c, &d)) {
            int x = abs(a - c), y = abs(b - d);
            int cornered = x == 1 && y == 1 && (in_corner(side, a, b) || in_corner(side, c, d));
            print(cornered ? 4 : max_form(x, y));
        }
    }
    flush();
    return 0;
}
