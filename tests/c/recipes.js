// Follows the JavaScript of src/guide/languages.md, whose names it uses.
for (const call of [distance, smallDistance]) {
  for (const square of [[], [1], [1, 2, 3], "12", [1.5, 0], [2 ** 32 + 1, 0], [null, 0]]) {
    assert.throws(() => call(8, 8, square, [0, 0]), RangeError);
    assert.throws(() => call(8, 8, [0, 0], square), RangeError);
  }
  assert.throws(() => call(8, 8, [0, 0, 1], [2]), RangeError);
  knight.memory.grow(1);
  assert.equal(call(8, 8, [0, 0], [7, 7]), 6);
}
