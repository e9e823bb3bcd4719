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

/* Distances reach 2863311531, above INT32_MAX, so results are unsigned and the
 * errors are the largest values. */

/* Both squares are on the board, but no route joins them. */
#define KNIGHT_UNREACHABLE UINT32_C(0xFFFFFFFF)
/* A square is not on the board. */
#define KNIGHT_OFF_BOARD UINT32_C(0xFFFFFFFE)
/* The board's min lies above its max on some axis. */
#define KNIGHT_INVALID_BOARD UINT32_C(0xFFFFFFFD)
/* A pointer is null that may not be. */
#define KNIGHT_NULL_POINTER UINT32_C(0xFFFFFFFC)

/* Whether a result is an error rather than a number of moves. */
#define KNIGHT_IS_ERROR(result) ((result) >= UINT32_C(0xFFFFFF00))

/* On a chessboard a1 is {0, 0} and h8 is {7, 7}. */
typedef struct knight_square { int32_t x; int32_t y; } knight_square;

/* The lowest and the highest corner, both included: chess is {{0, 0}, {7, 7}}. */
typedef struct knight_board { knight_square min; knight_square max; } knight_board;

/* The distance on the unbounded plane. It cannot fail. */
uint32_t knight_plane_distance(knight_square from, knight_square to);

/* The distance on a board, or an error. */
uint32_t knight_board_distance(const knight_board *board, knight_square from, knight_square to);

/* Writes a shortest route into out: the squares after from, ending in to.
 *
 * Returns the route's whole length, which is the distance, or an error, in which
 * case nothing is written. If the length exceeds capacity, only the first
 * capacity squares are written. out may be null if capacity is 0. */
uint32_t knight_board_path(const knight_board *board, knight_square from, knight_square to,
                           knight_square *out, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
