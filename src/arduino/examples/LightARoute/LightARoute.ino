// Lights a knight's shortest route around the other pieces, on a chessboard with an LED under each square.
//
// The LEDs are an 8 x 8 matrix on a MAX7219 driver. The route is also printed, so the sketch
// can be tried with no wiring: open the serial monitor at 9600 baud.
#include <KnightDistance.h>

const uint8_t DATA_PIN = 11, CLOCK_PIN = 13, LOAD_PIN = 10;

// The driver's registers. Those from 1 to 8 are its rows.
const uint8_t DECODE_MODE = 9, SCAN_LIMIT = 11, POWER = 12, DISPLAY_TEST = 15;

void send(uint8_t address, uint8_t value) {
  digitalWrite(LOAD_PIN, LOW);
  shiftOut(DATA_PIN, CLOCK_PIN, MSBFIRST, address);
  shiftOut(DATA_PIN, CLOCK_PIN, MSBFIRST, value);
  digitalWrite(LOAD_PIN, HIGH);
}

void printSquare(uint8_t x, uint8_t y) {
  Serial.print(char('a' + x));
  Serial.print(y + 1);
}

// Both pieces and the lights have a byte for each rank, with the a-file in its lowest bit.
void showRoute(const uint8_t pieces[8], uint8_t x, uint8_t y, knight_small_square goal) {
  // No route lands on a blocked square. To capture a piece on the goal, leave that one out.
  uint8_t blocked[8];
  memcpy(blocked, pieces, sizeof blocked);
  const bool isCapture = goal.x < 8 && goal.y < 8 && bitRead(pieces[goal.y], goal.x);
  if (isCapture) bitClear(blocked[goal.y], goal.x);

  // An 8 x 8 board, and a piece that jumps 1 square one way and 2 the other.
  uint8_t cells[KNIGHT_SMALL_PATH_SIZE(8, 8)], lights[8] = {0};
  const knight_small_path path = {cells, sizeof cells, 8, 8, 1, 2};
  uint8_t result = knight_small_path_fill(&path, x, y, goal.x, goal.y, blocked, sizeof blocked);

  printSquare(x, y);
  if (result == 0) {
    while ((result = knight_small_path_next_move(&path, &x, &y)) == 1) {
      bitSet(lights[y], x);
      Serial.print(' ');
      printSquare(x, y);
    }
  }
  if (KNIGHT_SMALL_IS_ERROR(result)) {
    // Both diagonals light up, as a cross.
    for (uint8_t rank = 0; rank < 8; rank++) lights[rank] = 0x01 << rank | 0x80 >> rank;
    Serial.print(result == KNIGHT_SMALL_UNREACHABLE ? F(" has no route") : F(" or its goal is off the board"));
  } else if (isCapture) {
    Serial.print(F(" captures"));
  }
  Serial.println();
  for (uint8_t rank = 0; rank < 8; rank++) send(rank + 1, lights[rank]);
}

void setup() {
  Serial.begin(9600);
  pinMode(DATA_PIN, OUTPUT);
  pinMode(CLOCK_PIN, OUTPUT);
  pinMode(LOAD_PIN, OUTPUT);
  send(DISPLAY_TEST, 0);
  send(DECODE_MODE, 0);
  send(SCAN_LIMIT, 7);
  send(POWER, 1);

  const uint8_t pawns[8] = {0, 0xFF, 0, 0, 0, 0, 0xFF, 0};
  const uint8_t b3AndC2[8] = {0, 1 << 2, 1 << 1};
  const knight_small_square h8 = {7, 7}, e7 = {4, 6};
  showRoute(pawns, 0, 0, h8);
  delay(2000);
  showRoute(pawns, 0, 0, e7); // A pawn stands there.
  delay(2000);
  showRoute(b3AndC2, 0, 0, h8); // The knight is shut in.
}

void loop() {}
