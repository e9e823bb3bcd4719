/* The functions whose flash and time `run` measures, on a board of side SIDE. Each has a file of
 * its own, so that it can be linked alone. */
#include HEADER

#define SQUARES (SIDE * SIDE)

typedef void light(uint8_t x, uint8_t y);

uint8_t subject_distance(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y);
void subject_route(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y, const uint8_t *pieces, light *show);
void subject_map_route(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y, const uint8_t *pieces, light *show);
void subject_peer(uint8_t x, uint8_t y, uint8_t to_x, uint8_t to_y, const uint8_t *pieces, light *show);
