# Reads the output of nm, then a trace of QEMU's registers or from avr.c. Prints the figures of each
# subject, and writes the addresses that it executed to the file named by `executed`.
#
# `stack` is the most bytes of any call. Times are in cycles where the trace has them, and otherwise
# in instructions. A program whose time depends on the route calls `next_course` twice, and so has
# three: `most` for the calls before that, the `mean` of those between, and the most in a `maze` after.

function number(hex,    at, value) {
    for (at = 1; at <= length(hex); at++)
        value = value * 16 + index("0123456789abcdef", substr(hex, at, 1)) - 1
    return value
}

# Thumb marks its code addresses by setting the lowest bit.
function address(hex) {
    return sprintf("%s%x", substr(hex, 1, length(hex) - 1), int(number(substr(hex, length(hex))) / 2) * 2)
}

function most(table, value) {
    if (value > table[subject]) table[subject] = value
}

function finish(time) {
    most(stack, number(top) - number(substr(lowest, 2)))
    if (course == 0) most(slowest, time)
    if (course == 1) { total[subject] += time; calls[subject]++ }
    if (course == 2) most(maze, time)
    subject = ""
}

function step(pc, sp, link, cycle) {
    pc = "@" pc
    if (subject != "" && pc == caller) finish(cycle ? cycle - first_cycle : count)
    if (pc == next_course) course++
    if (subject == "" && pc in entries) {
        subject = entries[pc]; caller = "@" address(link)
        top = sp; lowest = "@" sp; count = 0; first_cycle = cycle
    }
    if (subject != "") {
        count++
        seen[subject " " substr(pc, 2)] = 1
        if ("@" sp < lowest) lowest = "@" sp
    }
}

FNR == NR && $3 == "next_course" { next_course = "@" address($1) }
FNR == NR { if ($3 ~ /^(subject_|knight_[a-z_]+$)/) entries["@" address($1)] = $3; next }
/^R12=/ { step(substr($4, 5), substr($2, 5), substr($3, 5), 0); next }
/^ pc / { riscv_pc = $2; next }
/^ x0\/zero/ { step(riscv_pc, $6, $4, 0); next }
/^[0-9a-f]+ [0-9a-f]+ [0-9a-f]+ [0-9]+$/ { step($1, $2, $3, $4) }

END {
    for (subject in slowest) {
        line = subject " " stack[subject] + 0 " most=" slowest[subject]
        if (subject in calls) line = line sprintf(" mean=%.0f", total[subject] / calls[subject])
        print line (subject in maze ? " maze=" maze[subject] : "")
    }
    for (line in seen) print line > executed
}
