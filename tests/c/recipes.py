# Follows the Python of src/guide/languages.md, whose names it uses.
# ruff: noqa: F821


def is_refused(call, *arguments):
    try:
        call(*arguments)
    except (OverflowError, TypeError, ValueError):
        return True
    return False


for number in (2**32 + 1, 2**31, -(2**31) - 1, 1.5, "1"):
    assert is_refused(Square, number, 0) and is_refused(Square, 0, number), number
    assert is_refused(setattr, Square(0, 0), "x", number), number
    assert is_refused(plane_distances, [[number, 0]], [[0, 0]]), number
    assert is_refused(distance_map, walls, number, 0), number
assert is_refused(Square, 1)
assert knight.knight_plane_distance(Square(-(2**31), 0), Square(2**31 - 1, 0)) == 2**31 + 1

characters = np.array([list("...."), list("..#."), list("....")])
for grid in (characters, characters.tolist(), ["....", "..#."], walls * 0.5, walls[0], [[None]]):
    assert is_refused(distance_map, grid, 0, 0), grid
for grid in (characters == "#", walls.astype(int), walls.tolist(), np.asfortranarray(walls)):
    assert distance_map(grid, 0, 0)[1].tolist() == [3, 4, -1, 2], grid
for x, y in (([0, 1], [2, 0]), ([0], [0]), (np.array([0, 1]), 0), (4, 0)):
    assert is_refused(distance_map, walls, x, y), (x, y)

masked = np.ma.array([[0, 0], [5, 5]], mask=[[0, 0], [1, 1]])
for squares in (masked, list(masked)):
    assert is_refused(plane_distances, squares, [[1, 1], [1, 1]])
assert is_refused(distance_map, np.ma.array(walls, mask=walls), 0, 0)
