/* KnightDistance: the fewest moves that a chess knight needs between two squares, and its route.
 *
 * One header for C99 and C++, with nothing to link. It has the knight_small_ calls of
 * knight_distance.h, and gives the same answers. Include one or the other.
 *
 * A board starts at 0,0 and has sides up to 255: on a chessboard a1 is 0,0 and h8 is 7,7. No
 * function allocates or keeps state. Give the sides as constants, and the compiler drops the
 * code that other boards need. */
#ifndef KNIGHT_DISTANCE_SMALL_H
#define KNIGHT_DISTANCE_SMALL_H

#include <stddef.h>
#include <stdint.h>

/* Results from 240 up are errors. */
#define KNIGHT_SMALL_IS_ERROR(result) ((result) >= 240)
#define KNIGHT_SMALL_UNREACHABLE 255   /* No route joins the squares. */
#define KNIGHT_SMALL_OFF_BOARD 254     /* A square is not on the board. */
#define KNIGHT_SMALL_INVALID_BOARD 253 /* A side is 0. */
#define KNIGHT_SMALL_NULL_POINTER 252  /* A pointer is null that may not be. */
#define KNIGHT_SMALL_OVERFLOW 251      /* The answer does not fit its type. */
#define KNIGHT_SMALL_TOO_SMALL 250     /* An array is too short for the board. */
#define KNIGHT_SMALL_INVALID_PIECE 248 /* Both of a piece's steps are 0. */
#define KNIGHT_SMALL_TOO_LARGE 247     /* The blocked squares are not a bit each, or a path's side is over 32. */

/* The next three parts are not for callers. `knight table` writes them into its headers too,
 * under the name that it is given and with the number type that its board needs. */
typedef uint8_t knight_small_number;

/* == Flash == */
/* Some chips would copy a constant array into RAM, or read it from the wrong address. A section
 * that is named here is ours alone, or it would conflict with the strings of inline functions. */
#if defined(__AVR_TINY__) /* The ATtiny10 sees its flash at 0x4000. Its PROGMEM may add that twice. */
#define KNIGHT_SMALL_FLASH __attribute__((section(".progmem.knight")))
#define KNIGHT_SMALL_READ(array, index) (*(const uint8_t *)(((size_t)(array) + (index)) | 0x4000))
#elif defined(__AVR_HAVE_ELPM__) /* The data may lie beyond the 64 KiB that a pointer reaches. */
#include <avr/pgmspace.h>
#define KNIGHT_SMALL_FLASH PROGMEM
#define KNIGHT_SMALL_READ(array, index) pgm_read_byte_far(__extension__ pgm_get_far_address(array) + (size_t)(index))
#elif defined(__AVR__)
#include <avr/pgmspace.h>
#define KNIGHT_SMALL_FLASH PROGMEM
#define KNIGHT_SMALL_READ(array, index) pgm_read_byte(&(array)[index])
#elif defined(ESP8266) || defined(ARDUINO_ARCH_ESP8266)
#include <pgmspace.h>
#define KNIGHT_SMALL_FLASH PROGMEM
#define KNIGHT_SMALL_READ(array, index) pgm_read_byte(&(array)[index])
#elif defined(__IMXRT1062__) /* Teensy 4 */
#define KNIGHT_SMALL_FLASH __attribute__((section(".progmem.knight")))
#define KNIGHT_SMALL_READ(array, index) ((array)[index])
#else
#define KNIGHT_SMALL_FLASH
#define KNIGHT_SMALL_READ(array, index) ((array)[index])
#endif

/* == Tables == */
/* The distances of near offsets, far from any edge. */
static const uint8_t knight_small_open[16] KNIGHT_SMALL_FLASH = {
      0,   3,   2,   3,
      3,   2,   1,   2,
      2,   1,   4,   3,
      3,   2,   3,   2,
};

/* What a far offset leaves: (2,1), (3,1), (4,1) or (5,1). */
static const uint8_t knight_small_residuals[4] KNIGHT_SMALL_FLASH = {
      1,   2,   3,   4,
};

/* What whole strides leave on a board two squares wide. */
static const uint8_t knight_small_strip[8] KNIGHT_SMALL_FLASH = {
      0, 255, 255, 255,
    255, 255,   1, 255,
};

/* Each bit is a rule for where an edge matters: by near offset, */
static const uint8_t knight_small_rules[16] KNIGHT_SMALL_FLASH = {
      0,   3,  64, 128,
      3,  60,   0,   0,
     64,   0,   0,   0,
    128,   0,   0,   0,
};

/* by the room on the longer axis, */
static const uint8_t knight_small_along[9] KNIGHT_SMALL_FLASH = {
    192,  87,  68,
    107,  65,  64,
     72,  64,  64,
};

/* and by the room on the shorter. */
static const uint8_t knight_small_across[9] KNIGHT_SMALL_FLASH = {
      0,  20, 132,
     40,  67,   0,
    136,   0,   0,
};

/* The rules that leave no route, and the moves that any other adds. */
enum { KNIGHT_SMALL_BLOCKING = 50, KNIGHT_SMALL_DETOUR = 2 };

/* == Method == */
static inline knight_small_number knight_small_gap(knight_small_number a, knight_small_number b)
{
    return (knight_small_number)(a < b ? b - a : a - b);
}

/* For a byte, 171 / 512 is near enough to a third, and spares a Cortex-M0 its division routine. */
static inline knight_small_number knight_small_third(knight_small_number n)
{
    return (knight_small_number)(sizeof n == 1 ? n * 171u >> 9 : n / 3u);
}

/* The distance on the plane: reduce greedily, then look up. */
static inline knight_small_number knight_small_on_plane(knight_small_number dx, knight_small_number dy)
{
    typedef knight_small_number number;
    const number longer = dx < dy ? dy : dx, shorter = dx < dy ? dx : dy;
    if (longer < 4) return KNIGHT_SMALL_READ(knight_small_open, (uint8_t)(longer + 4 * shorter));
    /* A forward move, (2,1) or (1,2), takes 3 from the sum of the offsets, and gains is the most
     * that fit. Once the shorter offset runs out, each needs a sideways move, (2,-1), which
     * takes 1. Stop one forward move early. */
    const number lead = (number)(longer - shorter);
    const number gains = (number)(lead >= shorter ? shorter + (number)(lead - shorter) / 4
                                                  : shorter - 1 - knight_small_third((number)(shorter - lead - 1)));
    const number moves = (number)(gains - 1 + (gains > shorter ? gains - shorter : 0));
    const uint8_t residual = (uint8_t)(longer + shorter - 2 * gains - moves - 1);
    return (number)(moves + KNIGHT_SMALL_READ(knight_small_residuals, residual));
}

/* The squares behind the start and beyond the end on one axis, each up to 2, as an index. */
static inline uint8_t knight_small_room(knight_small_number from, knight_small_number to, knight_small_number last)
{
    const knight_small_number behind = (knight_small_number)(from <= to ? from : last - from);
    const knight_small_number ahead = (knight_small_number)(from <= to ? last - to : to);
    return (uint8_t)((behind < 2 ? behind : 2) * 3 + (ahead < 2 ? ahead : 2));
}

/* The distance between two squares of the board from 0,0 to right,top. All ones is unreachable. */
static inline knight_small_number knight_small_on_board(
    knight_small_number right, knight_small_number top, knight_small_number x1,
    knight_small_number y1, knight_small_number x2, knight_small_number y2)
{
    typedef knight_small_number number;
    const number dx = knight_small_gap(x1, x2), dy = knight_small_gap(y1, y2), none = (number)-1;
    const number longer = dx < dy ? dy : dx, shorter = dx < dy ? dx : dy;
    if (right == 0 || top == 0) return longer == 0 ? 0 : none;
    if (right == 1 || top == 1) { /* The knight can only zigzag, 4 squares in two moves. */
        const uint8_t rest = KNIGHT_SMALL_READ(knight_small_strip, (uint8_t)(longer % 4 + 4 * shorter));
        return rest == 255 ? none : (number)(longer / 4 * 2 + rest);
    }
    const number open = knight_small_on_plane(dx, dy);
    if (longer >= 4) return open;
    if (right >= 4 && top >= 4) { /* Only a corner's diagonal neighbour takes a detour. */
        const int is_cornered = dx == 1 && dy == 1
            && (((x1 == 0 || x1 == right) && (y1 == 0 || y1 == top))
                || ((x2 == 0 || x2 == right) && (y2 == 0 || y2 == top)));
        return is_cornered ? (number)(open + KNIGHT_SMALL_DETOUR) : open;
    }
    /* A rule applies if the offset and both rooms have its bit. */
    const uint8_t x_room = knight_small_room(x1, x2, right), y_room = knight_small_room(y1, y2, top);
    const uint8_t rules = (uint8_t)(KNIGHT_SMALL_READ(knight_small_rules, (uint8_t)(longer + 4 * shorter))
                                    & KNIGHT_SMALL_READ(knight_small_along, dx < dy ? y_room : x_room)
                                    & KNIGHT_SMALL_READ(knight_small_across, dx < dy ? x_room : y_room));
    return rules == 0 ? open : rules & KNIGHT_SMALL_BLOCKING ? none : (number)(open + KNIGHT_SMALL_DETOUR);
}

/* == An empty board == */
/* The distance, or an error. No distance exceeds 170. */
static inline uint8_t knight_small_distance(uint8_t width, uint8_t height, uint8_t from_x, uint8_t from_y,
                                            uint8_t to_x, uint8_t to_y)
{
    if (width == 0 || height == 0) return KNIGHT_SMALL_INVALID_BOARD;
    if (from_x >= width || to_x >= width || from_y >= height || to_y >= height) return KNIGHT_SMALL_OFF_BOARD;
    return knight_small_on_board((uint8_t)(width - 1), (uint8_t)(height - 1), from_x, from_y, to_x, to_y);
}

/* Not for callers. A piece's moves one at a time, anticlockwise from the x axis. */
typedef struct knight_small_turning { int x, y, then_x, then_y; } knight_small_turning;

static inline knight_small_turning knight_small_first_leap(uint8_t a, uint8_t b)
{
    const int shorter = a < b ? a : b, longer = a < b ? b : a;
    const knight_small_turning first = {longer, shorter, shorter, longer};
    return first;
}

/* Each move is the one two before it, after a quarter turn. */
static inline void knight_small_turn(knight_small_turning *leap)
{
    const int x = leap->x, y = leap->y;
    leap->x = leap->then_x, leap->y = leap->then_y, leap->then_x = -y, leap->then_y = x;
}

/* Moves *x and *y one move along a shortest route, and returns 1. On arrival it returns 0, and
 * otherwise an error, and leaves them alone. An error is not 0 either, so loop with:
 * while (knight_small_next_move(...) == 1) */
static inline uint8_t knight_small_next_move(uint8_t width, uint8_t height, uint8_t *x, uint8_t *y,
                                             uint8_t to_x, uint8_t to_y)
{
    if (width == 0 || height == 0) return KNIGHT_SMALL_INVALID_BOARD;
    if (!x || !y) return KNIGHT_SMALL_NULL_POINTER;
    const uint8_t moves = knight_small_distance(width, height, *x, *y, to_x, to_y);
    if (moves == 0 || KNIGHT_SMALL_IS_ERROR(moves)) return moves;
    /* Some move always gets nearer. */
    for (knight_small_turning leap = knight_small_first_leap(1, 2);; knight_small_turn(&leap)) {
        const unsigned next_x = (unsigned)(*x + leap.x), next_y = (unsigned)(*y + leap.y);
        if (next_x < width && next_y < height
            && knight_small_distance(width, height, (uint8_t)next_x, (uint8_t)next_y, to_x, to_y) < moves) {
            *x = (uint8_t)next_x, *y = (uint8_t)next_y;
            return 1;
        }
    }
}

/* == A map around pieces == */
/* The moves left from every square to a goal, for any piece and any blocked squares. A piece
 * never lands on a blocked square, but may start on one and jump over any. For a knight on a
 * chessboard: {cells, sizeof cells, 8, 8, 1, 2}. Declare it const, or the compiler must keep the
 * code for every other board. For one route, a knight_small_path is quicker.
 *
 * Fill the map before any other call reads it, and again after you change its fields. Reading
 * cells that were never initialised is undefined behaviour, and no call can detect it. Cells
 * that are all 0, as static ones start, are safe to read: nothing is reachable. */
typedef struct knight_small_map {
    uint8_t *cells; /* A byte for each square. */
    size_t size;    /* How many bytes there are. */
    uint8_t width;
    uint8_t height;
    uint8_t a; /* The piece's two steps. */
    uint8_t b;
} knight_small_map;

typedef struct knight_small_square { uint8_t x; uint8_t y; } knight_small_square;

/* Not for callers. A square's entry is the goal's less its distance, so the nearest neighbour has
 * the greatest. The three lowest entries are for squares that no route lands on. */
enum {
    KNIGHT_SMALL_NO_ROUTE,
    KNIGHT_SMALL_BLOCKED,
    KNIGHT_SMALL_BLOCKED_GOAL,
    KNIGHT_SMALL_FARTHEST = 255 - 238,
    KNIGHT_SMALL_GOAL = 255
};

/* Only where a call is inlined can the compiler see a constant map, and drop its checks. */
#ifdef __GNUC__
#define KNIGHT_SMALL_INLINE static inline __attribute__((always_inline))
#else
#define KNIGHT_SMALL_INLINE static inline
#endif

/* Not for callers. 0, or what is wrong with the map. */
KNIGHT_SMALL_INLINE uint8_t knight_small_map_fault(const knight_small_map *map)
{
    if (!map || !map->cells) return KNIGHT_SMALL_NULL_POINTER;
    if (map->width == 0 || map->height == 0) return KNIGHT_SMALL_INVALID_BOARD;
    if (map->a == 0 && map->b == 0) return KNIGHT_SMALL_INVALID_PIECE;
    return map->size < (size_t)map->width * map->height ? KNIGHT_SMALL_TOO_SMALL : 0;
}

/* Not for callers. 0, or what is wrong with the blocked squares of a board with so many squares. */
KNIGHT_SMALL_INLINE uint8_t knight_small_blocked_fault(size_t squares, const uint8_t *blocked, size_t blocked_size)
{
    const size_t bytes = (squares + 7) / 8;
    if (blocked_size == 0) return 0;
    if (!blocked) return KNIGHT_SMALL_NULL_POINTER;
    if (blocked_size < bytes) return KNIGHT_SMALL_TOO_SMALL;
    return blocked_size > (bytes + 7) / 8 * 8 ? KNIGHT_SMALL_TOO_LARGE : 0;
}

/* Not for callers. The greatest entry one move from a square whose own is given, and the first
 * square that has it. */
typedef struct knight_small_neighbour { uint8_t entry; uint8_t x; uint8_t y; } knight_small_neighbour;

static inline knight_small_neighbour knight_small_nearest(const uint8_t *cells, uint8_t width, uint8_t height,
                                                          uint8_t a, uint8_t b, uint8_t x, uint8_t y, uint8_t own)
{
    knight_small_neighbour best = {KNIGHT_SMALL_BLOCKED_GOAL, 0, 0};
    knight_small_turning leap = knight_small_first_leap(a, b);
    for (uint8_t left = 8; left > 0; left--, knight_small_turn(&leap)) {
        const unsigned next_x = (unsigned)(x + leap.x), next_y = (unsigned)(y + leap.y);
        if (next_x >= width || next_y >= height) continue;
        const uint8_t entry = cells[(size_t)(uint8_t)next_y * width + (uint8_t)next_x];
        if (entry <= best.entry) continue;
        best.entry = entry, best.x = (uint8_t)next_x, best.y = (uint8_t)next_y;
        /* No square is more than one move nearer, so the first such is the best. */
        if (entry == (uint8_t)(own + 1)) break;
    }
    return best;
}

/* Not for callers. Leaves every square without a route. */
KNIGHT_SMALL_INLINE void knight_small_clear(const knight_small_map map)
{
    for (uint8_t *cell = map.cells; cell < map.cells + (size_t)map.width * map.height; cell++) *cell = KNIGHT_SMALL_NO_ROUTE;
}

/* Not for callers. The first way to fill a map is by *ranks*, for a board that is 8 wide and at
 * most 8 high. A rank's squares are the bits of a byte, with the a-file the lowest, so a shift
 * moves them all. The ring is the squares at one distance. */
typedef struct knight_small_rank { uint8_t open; uint8_t reached; uint8_t ring; } knight_small_rank;

/* Makes the moves from the ring on rank y that go so many files across and so many ranks along. */
KNIGHT_SMALL_INLINE void knight_small_leap(knight_small_rank *rank, uint8_t y, uint8_t ring, uint8_t across, uint8_t along)
{
    if (across >= 8 || along >= 8) return;
    /* These are shifts. Written so, avr-gcc does not widen them to 16 bits. */
    const uint8_t factor = (uint8_t)(1 << across), files = (uint8_t)(ring / factor | ring * factor);
    if (y < 8 - along) rank[along].reached |= files;
    if (y >= along) rank[-along].reached |= files;
}

/* The open squares that have been reached become the ring, and get this entry. Says if there are any. */
KNIGHT_SMALL_INLINE uint8_t knight_small_close_ring(const knight_small_map map, knight_small_rank *rank, uint8_t entry)
{
    uint8_t *first = map.cells, any = 0;
    for (uint8_t left = map.height; left > 0; left--, rank++, first += 8) {
        uint8_t files = rank->ring = rank->reached & rank->open, *cell = first;
        if (!files) continue;
        rank->open ^= files, any = 1;
        do {
            if (files & 1) *cell = entry;
            cell++;
        } while (files /= 2);
    }
    return any;
}

KNIGHT_SMALL_INLINE void knight_small_fill_by_ranks(const knight_small_map map, const knight_small_square *goals,
                                                    size_t goal_count, const uint8_t *blocked, size_t blocked_size)
{
    knight_small_rank ranks[8], *rank = ranks;
    knight_small_clear(map);
    for (uint8_t y = 0; y < 8; y++, rank++) rank->open = (uint8_t)~(y < blocked_size ? *blocked++ : 0), rank->reached = 0;
    for (size_t at = 0; at < goal_count; at++) {
        /* The first ring writes over this for a goal that is free. */
        map.cells[(uint8_t)(goals[at].y * 8 + goals[at].x)] = KNIGHT_SMALL_BLOCKED_GOAL;
        ranks[goals[at].y].reached = (uint8_t)(ranks[goals[at].y].reached | 1 << goals[at].x);
    }
    for (uint8_t entry = KNIGHT_SMALL_GOAL; knight_small_close_ring(map, ranks, entry); entry--) {
        rank = ranks;
        for (uint8_t y = 0; y < map.height; y++, rank++) {
            const uint8_t ring = rank->ring;
            if (!ring) continue;
            knight_small_leap(rank, y, ring, map.a, map.b);
            knight_small_leap(rank, y, ring, map.b, map.a);
        }
    }
}

/* Not for callers. Any other map is filled by *sweeps*, one for each ring. A sweep passes over a
 * band of ranks, from first up to but not including end. */
typedef struct knight_small_band { uint8_t first; uint8_t end; } knight_small_band;

/* Of so many cells, counts the first that has this entry and those after it. */
static inline uint8_t knight_small_skip_to(uint8_t entry, const uint8_t *cell, uint8_t count)
{
    while (*cell++ != entry && --count) {}
    return count;
}

/* Gives an entry to the squares so many files to each side of middle, if they have no route yet. */
KNIGHT_SMALL_INLINE void knight_small_mark_sides(uint8_t *middle, uint8_t x, uint8_t width, uint8_t across, uint8_t entry)
{
    if (x >= across && middle[-across] == KNIGHT_SMALL_NO_ROUTE) middle[-across] = entry;
    if (x < width - across && middle[across] == KNIGHT_SMALL_NO_ROUTE) middle[across] = entry;
}

/* Marks the free squares one move from those with the entry ring. Returns the band that held
 * that ring, which ends at 0 if the ring was empty. */
KNIGHT_SMALL_INLINE knight_small_band knight_small_sweep(const knight_small_map map, knight_small_band band, uint8_t ring)
{
    const size_t a_ranks = (size_t)map.a * map.width, b_ranks = (size_t)map.b * map.width;
    const uint8_t entry = (uint8_t)(ring - 1);
    knight_small_band held = {0, 0};
    uint8_t *rank_end = map.cells + (size_t)band.first * map.width;
    for (uint8_t y = band.first; y < band.end; y++) {
        rank_end += map.width;
        for (uint8_t left = map.width; left && (left = knight_small_skip_to(ring, rank_end - left, left)) != 0; left--) {
            uint8_t *const cell = rank_end - left;
            const uint8_t x = (uint8_t)(map.width - left);
            if (held.end == 0) held.first = y;
            held.end = (uint8_t)(y + 1);
            if (y >= map.a) knight_small_mark_sides(cell - a_ranks, x, map.width, map.b, entry);
            if (y >= map.b) knight_small_mark_sides(cell - b_ranks, x, map.width, map.a, entry);
            if (y < map.height - map.a) knight_small_mark_sides(cell + a_ranks, x, map.width, map.b, entry);
            if (y < map.height - map.b) knight_small_mark_sides(cell + b_ranks, x, map.width, map.a, entry);
        }
    }
    return held;
}

/* Returns 0, or an overflow. */
KNIGHT_SMALL_INLINE uint8_t knight_small_fill_by_sweeps(const knight_small_map map, const knight_small_square *goals,
                                                        size_t goal_count, const uint8_t *blocked, size_t blocked_size)
{
    const size_t squares = (size_t)map.width * map.height;
    const uint8_t step = map.a < map.b ? map.b : map.a;
    knight_small_band band = {0, map.height};
    uint8_t bits = 0, bits_used = 0;
    for (uint8_t *cell = map.cells; cell < map.cells + squares; cell++, bits /= 2) {
        if (bits_used++ % 8 == 0 && blocked_size) bits = *blocked++;
        *cell = bits & KNIGHT_SMALL_BLOCKED;
    }
    for (size_t at = 0; at < goal_count; at++) {
        uint8_t *cell = map.cells + (size_t)goals[at].y * map.width + goals[at].x;
        if (*cell == KNIGHT_SMALL_NO_ROUTE) *cell = KNIGHT_SMALL_GOAL;
        if (*cell == KNIGHT_SMALL_BLOCKED) *cell = KNIGHT_SMALL_BLOCKED_GOAL;
    }
    for (uint8_t ring = KNIGHT_SMALL_GOAL; (band = knight_small_sweep(map, band, ring)).end != 0; ring--) {
        /* A board with too few squares for so long a route sheds this check. */
        if (squares > KNIGHT_SMALL_GOAL - KNIGHT_SMALL_FARTHEST && ring < KNIGHT_SMALL_FARTHEST) return KNIGHT_SMALL_OVERFLOW;
        /* The next ring lies within a step of this one. */
        band.first = (uint8_t)(band.first > step ? band.first - step : 0);
        band.end = (uint8_t)(band.end < map.height - step ? band.end + step : map.height);
    }
    return 0;
}

/* Fills the cells with the distances to the nearest goal, and returns 0 or an error.
 *
 * blocked has a bit for each square, the lowest first, at x + width * y. With a size of 0, no
 * square is blocked. The bits may be padded to a multiple of 8 bytes, and more is too large.
 *
 * Neither array may overlap the cells. A free square more than 238 moves away is an overflow.
 * After an error in the arrays or the distances, nothing is reachable. */
KNIGHT_SMALL_INLINE uint8_t knight_small_map_fill(const knight_small_map *map, const knight_small_square *goals,
                                                  size_t goal_count, const uint8_t *blocked, size_t blocked_size)
{
    uint8_t error = knight_small_map_fault(map);
    if (error) return error;
    const knight_small_map own = *map; /* No write to the cells can change a copy. */

    if (goal_count && !goals) error = KNIGHT_SMALL_NULL_POINTER;
    else error = knight_small_blocked_fault((size_t)own.width * own.height, blocked, blocked_size);
    for (size_t at = 0; at < goal_count && !error; at++)
        if (goals[at].x >= own.width || goals[at].y >= own.height) error = KNIGHT_SMALL_OFF_BOARD;

    if (!error) {
        if (own.width == 8 && own.height <= 8) knight_small_fill_by_ranks(own, goals, goal_count, blocked, blocked_size);
        else error = knight_small_fill_by_sweeps(own, goals, goal_count, blocked, blocked_size);
    }
    if (error) knight_small_clear(own);
    return error;
}

/* Not for callers. Finds the best move from a square, and returns the distance or an error. */
KNIGHT_SMALL_INLINE uint8_t knight_small_map_read(const knight_small_map *map, uint8_t x, uint8_t y,
                                                  knight_small_neighbour *best)
{
    if (x >= map->width || y >= map->height) return KNIGHT_SMALL_OFF_BOARD;
    const uint8_t entry = map->cells[(size_t)y * map->width + x];
    if (entry == KNIGHT_SMALL_GOAL || entry == KNIGHT_SMALL_BLOCKED_GOAL) return 0;
    /* Going by the next square serves a blocked start too. */
    *best = knight_small_nearest(map->cells, map->width, map->height, map->a, map->b, x, y, entry);
    if (best->entry == KNIGHT_SMALL_BLOCKED_GOAL) return KNIGHT_SMALL_UNREACHABLE;
    return (uint8_t)(KNIGHT_SMALL_GOAL - best->entry + 1);
}

/* The distance from a square to the nearest goal, or an error. */
KNIGHT_SMALL_INLINE uint8_t knight_small_map_distance(const knight_small_map *map, uint8_t x, uint8_t y)
{
    knight_small_neighbour best;
    const uint8_t error = knight_small_map_fault(map);
    return error ? error : knight_small_map_read(map, x, y, &best);
}

/* As knight_small_next_move, towards the nearest goal. */
KNIGHT_SMALL_INLINE uint8_t knight_small_map_next_move(const knight_small_map *map, uint8_t *x, uint8_t *y)
{
    knight_small_neighbour best = {0, 0, 0};
    const uint8_t error = knight_small_map_fault(map);
    if (error || !x || !y) return error ? error : (uint8_t)KNIGHT_SMALL_NULL_POINTER;
    const uint8_t moves = knight_small_map_read(map, *x, *y, &best);
    if (moves == 0 || KNIGHT_SMALL_IS_ERROR(moves)) return moves;
    *x = best.x, *y = best.y;
    return 1;
}

/* Not for callers. Adds the routes through a square to each neighbour with the entry ring, and to
 * *total. Returns 0 on an overflow. */
static inline uint8_t knight_small_carry(const knight_small_map *map, uint8_t x, uint8_t y, uint8_t ring,
                                         uint32_t *routes, uint32_t *total)
{
    const uint32_t through = routes[(size_t)y * map->width + x];
    const int has_four_moves = map->a == 0 || map->b == 0 || map->a == map->b;
    knight_small_turning leap = knight_small_first_leap(map->a, map->b);
    routes[(size_t)y * map->width + x] = 0;
    for (uint8_t number = 0; number < 8; number++, knight_small_turn(&leap)) {
        const unsigned next_x = (unsigned)(x + leap.x), next_y = (unsigned)(y + leap.y);
        if (next_x >= map->width || next_y >= map->height || (has_four_moves && number % 2)) continue;
        if (map->cells[next_y * map->width + next_x] != ring) continue;
        routes[next_y * map->width + next_x] += through;
        /* The total never falls, so the first overflow is final. */
        if ((*total += through) < through) return 0;
    }
    return 1;
}

/* Writes the number of shortest routes to the nearest goals, and returns 0 or an error. It works
 * in scratch, which needs a word for each square and must not overlap the cells. */
static inline uint8_t knight_small_map_count_paths(const knight_small_map *map, uint8_t x, uint8_t y,
                                                   uint32_t *scratch, size_t scratch_count, uint32_t *count)
{
    const uint8_t error = count ? knight_small_map_fault(map) : (uint8_t)KNIGHT_SMALL_NULL_POINTER;
    if (error || (scratch_count && !scratch)) return error ? error : (uint8_t)KNIGHT_SMALL_NULL_POINTER;
    const size_t squares = (size_t)map->width * map->height;
    if (scratch_count < squares) return KNIGHT_SMALL_TOO_SMALL;
    const uint8_t moves = knight_small_map_distance(map, x, y);
    if (moves == KNIGHT_SMALL_OFF_BOARD) return moves;

    uint32_t total = moves == 0;
    for (size_t at = 0; at < squares; at++) scratch[at] = at == (size_t)y * map->width + x;
    /* A sweep for each move carries the routes one nearer. */
    for (uint8_t left = moves == KNIGHT_SMALL_UNREACHABLE ? 0 : moves; left > 0; left--) {
        const uint8_t ring = (uint8_t)(KNIGHT_SMALL_GOAL - left + 1);
        size_t at = 0;
        total = 0;
        for (y = 0; y < map->height; y++)
            for (x = 0; x < map->width; x++, at++)
                if (scratch[at] && map->cells[at] != ring && !knight_small_carry(map, x, y, ring, scratch, &total))
                    return KNIGHT_SMALL_OVERFLOW;
    }
    *count = total;
    return 0;
}

/* == One route around pieces == */
/* The bytes that a path needs on such a board. It is 38 for a chessboard. */
#define KNIGHT_SMALL_PATH_SIZE(width, height) (6u + ((width) <= 8 ? 4u : (width) <= 16 ? 8u : 16u) * (height))

/* One shortest route, for any piece and any blocked squares, on a board with sides up to 32. It is
 * the route that a map gives, but the search stops as soon as it has it. For a knight on a
 * chessboard: {cells, sizeof cells, 8, 8, 1, 2}.
 *
 * As with a map: declare it const, fill it before any other call reads it, and fill it again after
 * you change its fields. Cells that are all 0 are safe to read, and hold no route. */
typedef struct knight_small_path {
    uint8_t *cells; /* At least KNIGHT_SMALL_PATH_SIZE(width, height) bytes. */
    size_t size;    /* How many bytes there are. */
    uint8_t width;
    uint8_t height;
    uint8_t a; /* The piece's two steps. */
    uint8_t b;
} knight_small_path;

/* From here to knight_small_path_fill is not for callers.
 *
 * The first cells hold the piece's square and the goal. The next two count the squares of the route
 * that are left, with the piece's own, so they are 0 if there is no route. Then come the ranks. */
enum { KNIGHT_SMALL_X, KNIGHT_SMALL_Y, KNIGHT_SMALL_TO_X, KNIGHT_SMALL_TO_Y, KNIGHT_SMALL_LEFT, KNIGHT_SMALL_RANKS = 6 };

/* A rank is four words, each with a bit for each square, and the lowest byte first.
 *
 * Two are its *marks*. A square is open while it has both, and a blocked one has neither. The flood
 * closes a square by taking one away: the first at distances 0 and 1, the second at 2 and 3, and so
 * on in turn. A square's neighbours are one move nearer or one farther, so the mark tells which.
 *
 * The third holds the *ring*, the squares at the latest distance. A pass goes up the board and
 * writes the next ring over it. The fourth keeps what was there, for the ranks above to read. */
enum { KNIGHT_SMALL_FIRST, KNIGHT_SMALL_SECOND, KNIGHT_SMALL_RING, KNIGHT_SMALL_KEPT, KNIGHT_SMALL_WORDS };

KNIGHT_SMALL_INLINE uint8_t knight_small_word_size(const knight_small_path path)
{
    return path.width <= 8 ? 1 : path.width <= 16 ? 2 : 4;
}

/* One of some words of 1, 2 or 4 bytes. They need not be aligned. */
KNIGHT_SMALL_INLINE uint32_t knight_small_load(const uint8_t *words, uint8_t size, uint8_t which)
{
    const uint8_t *const bytes = words + which * size;
#ifdef __AVR__ /* Its compiler would shift each byte into place. */
    uint32_t whole;
    if (size == 4) { __builtin_memcpy(&whole, bytes, 4); return whole; }
#endif
    if (size == 1) return bytes[0];
    const uint16_t low = (uint16_t)((unsigned)bytes[1] << 8 | bytes[0]);
    return size == 2 ? low : (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 | low;
}

KNIGHT_SMALL_INLINE void knight_small_store(uint8_t *words, uint8_t size, uint8_t which, uint32_t word)
{
    uint8_t *const bytes = words + which * size;
#ifdef __AVR__
    if (size == 4) { __builtin_memcpy(bytes, &word, 4); return; }
#endif
    bytes[0] = (uint8_t)word;
    if (size > 1) bytes[1] = (uint8_t)(word >> 8);
    if (size > 2) bytes[2] = (uint8_t)(word >> 16), bytes[3] = (uint8_t)(word >> 24);
}

/* The byte that holds a square's first mark. */
KNIGHT_SMALL_INLINE uint8_t *knight_small_byte(const knight_small_path path, uint8_t x, uint8_t y)
{
    const uint8_t size = knight_small_word_size(path);
    if (size == 1) return path.cells + (uint8_t)(KNIGHT_SMALL_RANKS + y * KNIGHT_SMALL_WORDS);
    return path.cells + KNIGHT_SMALL_RANKS + (size_t)y * KNIGHT_SMALL_WORDS * size + x / 8;
}

/* The square's bit in that byte. An AVR would make a shift by x one place at a time. */
static inline uint8_t knight_small_bit(uint8_t x)
{
    uint8_t bit = (uint8_t)((x & 1) + 1);
    if (x & 2) bit = (uint8_t)(bit * 4);
    if (x & 4) bit = (uint8_t)(bit * 16);
    return bit;
}

/* The step from ring to ring, for each type of word. `leaps` gives the squares of rank y that the
 * ring reaches by going so many files across and so many ranks along. `close` takes a mark from the
 * open ones, and says whether there were any. If there were none, an older ring stays in the word.
 * That does no harm, since no move from it leads to an open square. */
#define KNIGHT_SMALL_DEFINE_STEP(word, leaps, close) \
    KNIGHT_SMALL_INLINE word leaps(const uint8_t *rank, uint8_t y, uint8_t height, uint8_t across, uint8_t along) \
    { \
        const size_t apart = (size_t)along * KNIGHT_SMALL_WORDS * sizeof(word); \
        word files = 0; \
        if (across >= 8 * sizeof(word) || along >= height) return 0; \
        if (y >= along) files = (word)knight_small_load(rank - apart, sizeof(word), KNIGHT_SMALL_KEPT); \
        if (y < (uint8_t)(height - along)) files |= (word)knight_small_load(rank + apart, sizeof(word), KNIGHT_SMALL_RING); \
        /* These are shifts. Written so, avr-gcc does not widen a byte. */ \
        const word factor = (word)(1ul << across % 32); \
        return (word)(files / factor | files * factor); \
    } \
    KNIGHT_SMALL_INLINE uint8_t close(const knight_small_path path, uint8_t *rank, uint8_t y, uint8_t takes_second) \
    { \
        const uint8_t size = sizeof(word); \
        word files = (word)(leaps(rank, y, path.height, path.a, path.b) | leaps(rank, y, path.height, path.b, path.a)); \
        files = (word)(files & knight_small_load(rank, size, KNIGHT_SMALL_FIRST) & knight_small_load(rank, size, KNIGHT_SMALL_SECOND)); \
        knight_small_store(rank, size, KNIGHT_SMALL_KEPT, knight_small_load(rank, size, KNIGHT_SMALL_RING)); \
        if (!files) return 0; \
        knight_small_store(rank, size, KNIGHT_SMALL_RING, files); \
        if (takes_second) rank += size; \
        knight_small_store(rank, size, 0, (word)((word)knight_small_load(rank, size, 0) ^ files)); \
        return 1; \
    }
KNIGHT_SMALL_DEFINE_STEP(uint8_t, knight_small_leaps_8, knight_small_close_8)
KNIGHT_SMALL_DEFINE_STEP(uint16_t, knight_small_leaps_16, knight_small_close_16)
KNIGHT_SMALL_DEFINE_STEP(uint32_t, knight_small_leaps_32, knight_small_close_32)

/* Gives both marks to each square that is not blocked, and empties the ring. */
KNIGHT_SMALL_INLINE void knight_small_open_ranks(const knight_small_path path, const uint8_t *blocked, size_t blocked_size)
{
    const uint8_t size = knight_small_word_size(path);
    uint8_t *byte = knight_small_byte(path, 0, 0);
    uint8_t used = 0; /* The bits of *blocked that belong to earlier squares. */
    for (uint8_t ranks = path.height; ranks > 0; ranks--, byte += (KNIGHT_SMALL_WORDS - 1) * size) {
        for (uint8_t x = 0; x < 8 * size; x = (uint8_t)(x + 8), byte++) {
            const int is_whole = path.width == 8 * size || x + 8 <= path.width;
            const uint8_t files = is_whole ? 8 : x < path.width ? path.width % 8 : 0;
            uint8_t open = (uint8_t)((1u << files) - 1);
            if (blocked_size && files) {
                open &= (uint8_t)~(*blocked >> used);
                if (used + files > 8) open &= (uint8_t)~(blocked[1] << (8 - used));
                blocked += (used + files) / 8, used = (uint8_t)((used + files) % 8);
            }
            byte[KNIGHT_SMALL_FIRST * size] = byte[KNIGHT_SMALL_SECOND * size] = open;
            byte[KNIGHT_SMALL_RING * size] = byte[KNIGHT_SMALL_KEPT * size] = 0;
        }
    }
}

/* Floods the open squares from the goal until the start closes. Returns the squares of the route,
 * with both its ends, or 0 if there is none. */
KNIGHT_SMALL_INLINE uint16_t knight_small_flood(const knight_small_path path, uint8_t from_x, uint8_t from_y, uint8_t to_x, uint8_t to_y)
{
    const uint8_t size = knight_small_word_size(path), step = path.a < path.b ? path.b : path.a;
    if (from_x == to_x && from_y == to_y) return 1;

    uint8_t *const goal = knight_small_byte(path, to_x, to_y), goal_bit = knight_small_bit(to_x);
    if (!(*goal & goal_bit)) return 0;
    *goal ^= goal_bit, goal[KNIGHT_SMALL_RING * size] = goal_bit;
    /* A piece may start on a blocked square. */
    uint8_t *const start = knight_small_byte(path, from_x, from_y), start_bit = knight_small_bit(from_x);
    start[0] |= start_bit, start[size] |= start_bit;

    uint8_t lowest = to_y, highest = to_y; /* The ranks that hold the ring. The next is within a step of them. */
    for (uint16_t moves = 1; lowest != 255; moves++) {
        uint8_t y = (uint8_t)(lowest > step ? lowest - step : 0), last = (uint8_t)(highest + step);
        uint8_t *rank = knight_small_byte(path, 0, y);
        if (last >= path.height) last = (uint8_t)(path.height - 1);
        lowest = 255;
        do {
            const uint8_t has_closed = size == 1   ? knight_small_close_8(path, rank, y, moves & 2)
                                       : size == 2 ? knight_small_close_16(path, rank, y, moves & 2)
                                                   : knight_small_close_32(path, rank, y, moves & 2);
            rank += KNIGHT_SMALL_WORDS * size;
            if (!has_closed) continue;
            if (y == from_y && (start[KNIGHT_SMALL_RING * size] & start_bit)) return (uint16_t)(moves + 1);
            if (y < lowest) lowest = y;
            highest = y;
        } while (y++ != last);
    }
    return 0;
}

/* Finds the first move from *x and *y to a square that was closed at the distance `nearer`. */
KNIGHT_SMALL_INLINE uint8_t knight_small_move_nearer(const knight_small_path path, uint8_t *x, uint8_t *y, uint8_t nearer)
{
    const uint8_t size = knight_small_word_size(path), without_first = (uint8_t)(nearer & 2 ? 0 : 255);
    /* This is a knight_small_turning in bytes. No piece with a route here has a step that could wrap. */
    uint8_t across = path.a < path.b ? path.b : path.a, up = path.a < path.b ? path.a : path.b;
    uint8_t then_across = up, then_up = across;
    for (uint8_t leaps = 8; leaps > 0; leaps--) {
        const uint8_t next_x = (uint8_t)(*x + across), next_y = (uint8_t)(*y + up), turned_up = across;
        if (next_x < path.width && next_y < path.height) {
            const uint8_t *const marks = knight_small_byte(path, next_x, next_y);
            const uint8_t closed = marks[0] ^ marks[size], files = (uint8_t)(closed & (marks[0] ^ without_first));
            if (files && (files & knight_small_bit(next_x))) {
                *x = next_x, *y = next_y;
                return 1;
            }
        }
        across = then_across, then_across = (uint8_t)-up, up = then_up, then_up = turned_up;
    }
    return 0;
}

/* 0, or what is wrong with the path. */
KNIGHT_SMALL_INLINE uint8_t knight_small_path_fault(const knight_small_path *path)
{
    if (!path || !path->cells) return KNIGHT_SMALL_NULL_POINTER;
    if (path->width == 0 || path->height == 0) return KNIGHT_SMALL_INVALID_BOARD;
    if (path->a == 0 && path->b == 0) return KNIGHT_SMALL_INVALID_PIECE;
    if (path->width > 32 || path->height > 32) return KNIGHT_SMALL_TOO_LARGE;
    return path->size < KNIGHT_SMALL_PATH_SIZE(path->width, path->height) ? KNIGHT_SMALL_TOO_SMALL : 0;
}

/* Finds a shortest route from one square to another, and returns 0 or an error. As with a map,
 * having no route is no error here: the next two calls report it.
 *
 * blocked is as for knight_small_map_fill, and may change as soon as this returns. After an error
 * in the squares or in blocked, there is no route. */
KNIGHT_SMALL_INLINE uint8_t knight_small_path_fill(const knight_small_path *path, uint8_t from_x, uint8_t from_y,
                                                   uint8_t to_x, uint8_t to_y, const uint8_t *blocked, size_t blocked_size)
{
    uint8_t error = knight_small_path_fault(path);
    if (error) return error;
    const knight_small_path own = *path; /* No write to the cells can change a copy. */

    knight_small_store(own.cells + KNIGHT_SMALL_LEFT, 2, 0, 0);
    error = knight_small_blocked_fault((size_t)own.width * own.height, blocked, blocked_size);
    if (error) return error;
    if (from_x >= own.width || to_x >= own.width || from_y >= own.height || to_y >= own.height) return KNIGHT_SMALL_OFF_BOARD;
    own.cells[KNIGHT_SMALL_X] = from_x, own.cells[KNIGHT_SMALL_Y] = from_y;
    own.cells[KNIGHT_SMALL_TO_X] = to_x, own.cells[KNIGHT_SMALL_TO_Y] = to_y;
    knight_small_open_ranks(own, blocked, blocked_size);
    knight_small_store(own.cells + KNIGHT_SMALL_LEFT, 2, 0, knight_small_flood(own, from_x, from_y, to_x, to_y));
    return 0;
}

/* Writes the moves that are left, which after a fill is the distance, and returns 0 or an error.
 * No route is too long. */
KNIGHT_SMALL_INLINE uint8_t knight_small_path_distance(const knight_small_path *path, uint16_t *moves)
{
    const uint8_t error = moves ? knight_small_path_fault(path) : (uint8_t)KNIGHT_SMALL_NULL_POINTER;
    if (error) return error;
    const uint16_t squares = (uint16_t)knight_small_load(path->cells + KNIGHT_SMALL_LEFT, 2, 0);
    if (squares == 0) return KNIGHT_SMALL_UNREACHABLE;
    *moves = (uint16_t)(squares - 1);
    return 0;
}

/* Writes the route's next square to *x and *y, and returns 1. On arrival it returns 0, and otherwise
 * an error, and leaves them alone. The path knows where the piece stands, so they are never read. */
KNIGHT_SMALL_INLINE uint8_t knight_small_path_next_move(const knight_small_path *path, uint8_t *x, uint8_t *y)
{
    uint16_t moves = 0;
    const uint8_t error = knight_small_path_distance(path, x && y ? &moves : NULL);
    if (error || moves == 0) return error;
    const knight_small_path own = *path;
    uint8_t next_x = own.cells[KNIGHT_SMALL_X], next_y = own.cells[KNIGHT_SMALL_Y];
    if (moves == 1) next_x = own.cells[KNIGHT_SMALL_TO_X], next_y = own.cells[KNIGHT_SMALL_TO_Y];
    /* Some move gets nearer, unless the cells have changed since the fill. */
    else if (!knight_small_move_nearer(own, &next_x, &next_y, (uint8_t)(moves - 1))) return KNIGHT_SMALL_UNREACHABLE;
    knight_small_store(own.cells + KNIGHT_SMALL_LEFT, 2, 0, moves);
    own.cells[KNIGHT_SMALL_X] = next_x, own.cells[KNIGHT_SMALL_Y] = next_y;
    *x = next_x, *y = next_y;
    return 1;
}

#endif
