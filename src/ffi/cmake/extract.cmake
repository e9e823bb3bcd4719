# Takes the library's own object out of Rust's archive, which is in the folder BUILT.
# The other members hold Rust's sqrt, pow and the like, and would replace the program's.
file(GLOB archive "${BUILT}/*knight_object.a" "${BUILT}/knight_object.lib")
file(REMOVE_RECURSE "${BUILT}/member")
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${BUILT}/member" PATTERNS "knight_object*")
file(GLOB member "${BUILT}/member/*")
# An object that has not changed keeps its time, so nothing is linked again.
configure_file("${member}" "${OBJECT}" COPYONLY)
