# Picks the README's figures from those of benches/README.md.

/^<!-- / { section = $2 }
/^\| / {
    gsub(/\*\*/, "")
    for (n = split($0, cells, / *\| */) - 1; n > 2; n--) figures[section, cells[2], n - 2] = cells[n]
}

function figure(section, row, column) {
    if ((section, row, column) in figures) return figures[section, row, column]
    print "no figure for " row > "/dev/stderr"
    exit 1
}

function query(job, row, peer, column) {
    print "| " job " | " figure("summary", row, 1) " ns | " peer " | " figure("summary", row, column) " |"
}

function batch(job, row) {
    print "| " job " | " figure("batch-summary-avx2", row, 6) " ns | a vectorised formula | " figure("batch-summary-avx2", row, 5) " |"
}

function map(job, row) {
    print "| " job " | " figure("maps", row, 6) " ns a square | a tuned BFS | " figure("maps", row, 2) " |"
}

function within(job, row) {
    print "| " job " | " figure("within", row, 1) " µs | a tuned BFS | " figure("within", row, 2) " |"
}

# The greater ratio is the one to the faster peer.
function journey(job, row,    to_bfs, to_a_star) {
    to_bfs = figure("journeys", row, 4); to_a_star = figure("journeys", row, 5)
    print "| " job " | " figure("journeys", row, 1) " µs | " (to_bfs + 0 > to_a_star + 0 ? "a two-ended BFS | " to_bfs : "A\\* | " to_a_star) " |"
}

function chip(job, row,    parts) {
    split(figure("firmware", row, 4), parts, " / |, mean |, maze ")
    print "| " job " | " parts[1] " | " parts[2] " | " parts[3] " | " parts[4] " | " parts[5] " |"
}

END {
    print "<!-- speed -->\n| Job | Our time | Peer | Ratio |\n|---|--:|---|--:|"
    query("A chessboard, each query waiting for the last", "8 x 8, chained", "a formula", 3)
    query("The plane, each query waiting for the last", "The plane, side 10^7, chained", "a formula", 4)
    query("The plane, independent queries in a loop", "The plane, side 10^7, independent", "a formula, in a loop that the compiler vectorises", 4)
    query("A chessboard, one query with cold caches", "8 x 8, cold", "a formula", 3)
    batch("A board of side 10^7, in a batch of 4,096 in AVX2", "A board, side 10^7")
    map("A whole map of side 300, a fifth blocked", "Knight, 300 x 300")
    within("The squares within three moves of 300 pieces, on side 1,000", "300 random goals, limit 3")
    journey("One distance on side 1,000, a fifth blocked", "Knight, side 1000, 20%")
    print "<!-- end -->"

    print "<!-- size -->\n| On an ATmega328P | Flash, bytes | RAM with stack, bytes | Cycles | Mean, random squares | In a maze |\n|---|--:|--:|--:|--:|--:|"
    chip("`SmallBoard::CHESS.distance`", "SmallBoard::CHESS.distance")
    chip("`Board::distance`, for any board", "Board::distance")
    chip("`SmallPath`, a whole route around 16 pieces on a chessboard", "SmallPath, a fill and a route")
    chip("A search with a queue, for the same route", "peer: BFS around pieces, a route")
    print "<!-- end -->"
}
