# Reads the output of nm, then a trace of QEMU's registers or from avr.c. Prints,
# for each subject, the most instructions, stack bytes and cycles of any call, and
# writes the addresses that it executed to the file named by `executed`.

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

function step(pc, sp, link, cycle) {
    pc = "@" pc
    if (subject != "" && pc == caller) {
        most(instructions, count)
        most(stack, number(top) - number(substr(lowest, 2)))
        most(cycles, cycle - first_cycle)
        subject = ""
    }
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

FNR == NR { if ($3 ~ /^(subject_|knight_[a-z_]+$)/) entries["@" address($1)] = $3; next }
/^R12=/ { step(substr($4, 5), substr($2, 5), substr($3, 5), 0); next }
/^ pc / { riscv_pc = $2; next }
/^ x0\/zero/ { step(riscv_pc, $6, $4, 0); next }
/^[0-9a-f]+ [0-9a-f]+ [0-9a-f]+ [0-9]+$/ { step($1, $2, $3, $4) }

END {
    for (subject in instructions) print subject, instructions[subject], stack[subject] + 0, cycles[subject] + 0
    for (line in seen) print line > executed
}
