/* knight-distance: the fewest moves that a chess knight needs between two squares.
 *
 * For C99 and later, and for C++. No function allocates, keeps state or fails
 * other than by its result, so all may be called from any thread or interrupt. */
#ifndef KNIGHT_DISTANCE_H
#define KNIGHT_DISTANCE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* C++ before C++11 may lack UINT32_C. */
#ifdef UINT32_C
#define KNIGHT_U32(value) UINT32_C(value)
#else
#define KNIGHT_U32(value) ((uint32_t)value##UL)
#endif

/* Distances reach 2863311531, above INT32_MAX, so results are unsigned and the
 * errors are the largest values. */

/* Both squares are on the board, but no route joins them. */
#define KNIGHT_UNREACHABLE KNIGHT_U32(0xFFFFFFFF)
/* A square is not on the board. */
#define KNIGHT_OFF_BOARD KNIGHT_U32(0xFFFFFFFE)
/* The board's min lies above its max on some axis. */
#define KNIGHT_INVALID_BOARD KNIGHT_U32(0xFFFFFFFD)
/* A pointer is null that may not be. */
#define KNIGHT_NULL_POINTER KNIGHT_U32(0xFFFFFFFC)
/* The answer does not fit its type. */
#define KNIGHT_OVERFLOW KNIGHT_U32(0xFFFFFFFB)
/* An array is too short for the board. */
#define KNIGHT_TOO_SMALL KNIGHT_U32(0xFFFFFFFA)
/* The board is too cramped for the piece's formula, and has a side over 32. This never happens to
 * (1,2), (1,3), (2,3) or (1,4). A map has the answer. */
#define KNIGHT_NEEDS_SEARCH KNIGHT_U32(0xFFFFFFF9)
/* Both of a piece's steps are 0. */
#define KNIGHT_INVALID_PIECE KNIGHT_U32(0xFFFFFFF8)
/* The board has too many squares to search, or an array is too long to be what it should. */
#define KNIGHT_TOO_LARGE KNIGHT_U32(0xFFFFFFF7)

/* Whether a result is an error rather than a number of moves. */
#define KNIGHT_IS_ERROR(result) ((result) >= KNIGHT_U32(0xFFFFFF00))

/* On a chessboard a1 is {0, 0} and h8 is {7, 7}. */
typedef struct knight_square { int32_t x; int32_t y; } knight_square;

/* The lowest and the highest corner, both included: chess is {{0, 0}, {7, 7}}. */
typedef struct knight_board { knight_square min; knight_square max; } knight_board;

/* The three functions below, for squares behind pointers, none of which may be null. */
uint32_t knight_plane_distance_at(const knight_square *from, const knight_square *to);
uint32_t knight_board_distance_at(const knight_board *board, const knight_square *from,
                                  const knight_square *to);
uint32_t knight_board_path_at(const knight_board *board, const knight_square *from,
                              const knight_square *to, knight_square *out, size_t capacity);

/* On these processors, C and Rust pass a struct in the same way. */
#if defined(__i386__) || defined(__x86_64__) || defined(__arm__) || defined(__aarch64__) || \
    defined(__riscv) || defined(_M_IX86) || defined(_M_X64) || defined(_M_ARM64)

/* The distance on the unbounded plane. It cannot fail. */
uint32_t knight_plane_distance(knight_square from, knight_square to);

/* The distance on a board, or an error. */
uint32_t knight_board_distance(const knight_board *board, knight_square from, knight_square to);

/* Writes a shortest route into out: the squares after from, ending in to.
 *
 * Returns the route's whole length, which is the distance, or an error, in which
 * case nothing is written. If the length exceeds capacity, only the first
 * capacity squares are written. out may be null if capacity is 0, and may overlap
 * the board. */
uint32_t knight_board_path(const knight_board *board, knight_square from, knight_square to,
                           knight_square *out, size_t capacity);

#else /* Elsewhere, as on AVR, they may not, so only pointers cross. */

static inline uint32_t knight_plane_distance(knight_square from, knight_square to) {
    return knight_plane_distance_at(&from, &to);
}

static inline uint32_t knight_board_distance(const knight_board *board, knight_square from,
                                             knight_square to) {
    return knight_board_distance_at(board, &from, &to);
}

static inline uint32_t knight_board_path(const knight_board *board, knight_square from,
                                         knight_square to, knight_square *out, size_t capacity) {
    return knight_board_path_at(board, &from, &to, out, capacity);
}

#endif

/* The next eight functions return 0 and write their answer through a pointer, or
 * return an error and write nothing. What they write to need not be initialised.
 * A single answer may be written over an argument. */

/* The number of shortest routes, which is 0 if there is none. It takes about 5 KiB of stack. */
uint32_t knight_board_count_paths(const knight_board *board, const knight_square *from,
                                  const knight_square *to, uint64_t *count);

/* The distance for a piece that jumps a squares along one axis and b along the other. */
uint32_t knight_leaper_plane_distance(uint16_t a, uint16_t b, const knight_square *from,
                                      const knight_square *to, uint64_t *moves);
uint32_t knight_leaper_distance(uint16_t a, uint16_t b, const knight_board *board,
                                const knight_square *from, const knight_square *to, uint64_t *moves);

/* Batches, on vectors where the processor has them: out[i] is the distance to to[i], from
 * from[i] or from the one square. On a board it may be KNIGHT_UNREACHABLE or KNIGHT_OFF_BOARD.
 * out must overlap no other argument. An array may be null if count is 0. */
uint32_t knight_plane_distances_pairwise(const knight_square *from, const knight_square *to,
                                         uint32_t *out, size_t count);
uint32_t knight_plane_distances_from(const knight_square *from, const knight_square *to,
                                     uint32_t *out, size_t count);
uint32_t knight_board_distances_pairwise(const knight_board *board, const knight_square *from,
                                         const knight_square *to, uint32_t *out, size_t count);
uint32_t knight_board_distances_from(const knight_board *board, const knight_square *from,
                                     const knight_square *to, uint32_t *out, size_t count);

/* The moves left from every square to the nearest goal, for any piece and any blocked squares.
 * A piece never lands on a blocked square, but may start on one and jump over any.
 *
 * blocked has a byte for each square, at x + width * y from the board's lowest corner. Any value
 * but 0 blocks. It may be null, and then no square is blocked.
 *
 * Afterwards the first width * height words hold the moves left after landing on each square, in
 * the same order. A square that is blocked or has no route holds KNIGHT_UNREACHABLE, even a goal.
 * To follow a route, always make the move to the lowest number, until that is 0. A number that is
 * merely lower will not do: from a blocked start, every one is. If the lowest is
 * KNIGHT_UNREACHABLE, there is no route.
 *
 * The rest of the words are scratch. They must overlap no other argument. */
uint32_t knight_board_map(uint16_t a, uint16_t b, const knight_board *board,
                          const knight_square *goals, size_t goal_count, const uint8_t *blocked,
                          uint32_t *words, size_t word_count);

/* The words that knight_board_map needs, which is a little over two for each square. It is 0 for
 * a board that is invalid or too large: one of over 2^29 squares, or more than memory can hold. */
size_t knight_board_map_words(const knight_board *board);

/* Boards from 0,0 with sides up to 255, in a fraction of the flash on an 8-bit
 * processor. No distance exceeds 170. The errors mean what they do above, and a side
 * of 0 makes a board invalid. For a path, a side over 32 is too large. */
#define KNIGHT_SMALL_UNREACHABLE 255
#define KNIGHT_SMALL_OFF_BOARD 254
#define KNIGHT_SMALL_INVALID_BOARD 253
#define KNIGHT_SMALL_NULL_POINTER 252
#define KNIGHT_SMALL_OVERFLOW 251
#define KNIGHT_SMALL_TOO_SMALL 250
#define KNIGHT_SMALL_INVALID_PIECE 248
#define KNIGHT_SMALL_TOO_LARGE 247
#define KNIGHT_SMALL_IS_ERROR(result) ((result) >= 240)

/* The distance on a small board, or an error. */
uint8_t knight_small_distance(uint8_t width, uint8_t height, uint8_t from_x, uint8_t from_y,
                              uint8_t to_x, uint8_t to_y);

/* Moves *x and *y one move along a shortest route, and returns 1. On arrival it
 * returns 0, and otherwise an error, and leaves them alone. An error is not 0
 * either, so loop with: while (knight_small_next_move(...) == 1) */
uint8_t knight_small_next_move(uint8_t width, uint8_t height, uint8_t *x, uint8_t *y,
                               uint8_t to_x, uint8_t to_y);

/* The moves left from every square to a goal, for any piece and any blocked squares. A piece
 * never lands on a blocked square, but may start on one and jump over any. For a knight on a
 * chessboard: {cells, sizeof cells, 8, 8, 1, 2}. For one route, a knight_small_path is quicker.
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

/* Fills the cells with the distances to the nearest goal, and returns 0 or an error.
 *
 * blocked has a bit for each square, the lowest first, at x + width * y. With a size of 0, no
 * square is blocked. The bits may be padded to a multiple of 8 bytes, and more is too large.
 *
 * Neither array may overlap the cells. A free square more than 238 moves away is an overflow.
 * After an error in the arrays or the distances, nothing is reachable. */
uint8_t knight_small_map_fill(const knight_small_map *map, const knight_small_square *goals,
                              size_t goal_count, const uint8_t *blocked, size_t blocked_size);

/* The distance from a square to the nearest goal, or an error. */
uint8_t knight_small_map_distance(const knight_small_map *map, uint8_t x, uint8_t y);

/* As knight_small_next_move, towards the nearest goal. */
uint8_t knight_small_map_next_move(const knight_small_map *map, uint8_t *x, uint8_t *y);

/* Writes the number of shortest routes to the nearest goals, and returns 0 or an error. It
 * works in scratch, which needs a word for each square and must not overlap the cells. */
uint8_t knight_small_map_count_paths(const knight_small_map *map, uint8_t x, uint8_t y,
                                     uint32_t *scratch, size_t scratch_count, uint32_t *count);

/* The bytes that a path needs on such a board. It is 38 for a chessboard. */
#define KNIGHT_SMALL_PATH_SIZE(width, height) (6u + ((width) <= 8 ? 4u : (width) <= 16 ? 8u : 16u) * (height))

/* One shortest route, for any piece and any blocked squares, on a board with sides up to 32. It is
 * the route that a map gives, but the search stops as soon as it has it. For a knight on a
 * chessboard: {cells, sizeof cells, 8, 8, 1, 2}.
 *
 * As with a map, fill it before any other call reads it, and again after you change its fields.
 * Cells that are all 0 are safe to read, and hold no route. */
typedef struct knight_small_path {
    uint8_t *cells; /* At least KNIGHT_SMALL_PATH_SIZE(width, height) bytes. */
    size_t size;    /* How many bytes there are. */
    uint8_t width;
    uint8_t height;
    uint8_t a; /* The piece's two steps. */
    uint8_t b;
} knight_small_path;

/* Finds a shortest route from one square to another, and returns 0 or an error. As with a map,
 * having no route is no error here: the next two calls report it.
 *
 * blocked is as for knight_small_map_fill, and may change as soon as this returns. After an error
 * in the squares or in blocked, there is no route. */
uint8_t knight_small_path_fill(const knight_small_path *path, uint8_t from_x, uint8_t from_y,
                               uint8_t to_x, uint8_t to_y, const uint8_t *blocked, size_t blocked_size);

/* Writes the moves that are left, which after a fill is the distance, and returns 0 or an error.
 * No route is too long. */
uint8_t knight_small_path_distance(const knight_small_path *path, uint16_t *moves);

/* Writes the route's next square to *x and *y, and returns 1. On arrival it returns 0, and otherwise
 * an error, and leaves them alone. The path knows where the piece stands, so they are never read. */
uint8_t knight_small_path_next_move(const knight_small_path *path, uint8_t *x, uint8_t *y);

#ifdef __cplusplus
}
#endif

#endif
