/* The usual judge solution: the max form between scanf and printf.
 * With an argument it reads poj1915, and otherwise pairs on the plane. */
#include <stdio.h>
#include <stdlib.h>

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
        while (scanf("%d %d %d %d", &a, &b, &c, &d) == 4)
            printf("%d\n", max_form(abs(a - c), abs(b - d)));
    } else if (scanf("%d", &cases) == 1) {
        while (cases-- && scanf("%d %d %d %d %d", &side, &a, &b, &c, &d) == 5) {
            int x = abs(a - c), y = abs(b - d);
            int cornered = x == 1 && y == 1 && (in_corner(side, a, b) || in_corner(side, c, d));
            printf("%d\n", cornered ? 4 : max_form(x, y));
        }
    }
    return 0;
}
