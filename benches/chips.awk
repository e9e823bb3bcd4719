# Turns lines such as `TARGET | NAME | flash=244 memory=0 most=80` into a section's table, with
# a row for each name and a column for each target.

/flash=/ {
    sub(/(-unknown)?-none.*/, "", $1)
    if (!($1 in is_target)) { is_target[$1]; targets[++columns] = $1 }
    if (!($2 in is_name)) { is_name[$2]; names[++rows] = $2 }
    split("", figure)
    for (n = split($3, words, /[ =]/); n > 0; n -= 2) figure[words[n - 1]] = words[n]
    time = figure["most"] ("mean" in figure ? ", mean " figure["mean"] : "") ("maze" in figure ? ", maze " figure["maze"] : "")
    cell[$1, $2] = figure["flash"] " / " figure["memory"] " / " time
    if ($1 == "avr" && (figure["flash"] > 32768 || figure["memory"] > 2048)) cell[$1, $2] = "does not fit: " cell[$1, $2]
}

END {
    line = "| Function |"; rule = "|---|"
    for (c = 1; c <= columns; c++) { line = line " " targets[c] " |"; rule = rule "--:|" }
    print "<!-- " section " -->\n" line "\n" rule
    for (r = 1; r <= rows; r++) {
        line = "| " names[r] " |"
        for (c = 1; c <= columns; c++) line = line " " cell[targets[c], names[r]] " |"
        print line
    }
    print "<!-- end -->"
}
