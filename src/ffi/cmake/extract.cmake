# Takes the library's own object out of Rust's archive, which is in the folder BUILT.
# The other members hold Rust's sqrt, pow and the like, and would replace the program's.
# No file is found by a pattern, since a folder's name may hold brackets or stars.
set(archive "${BUILT}/libknight_object.a")
if(NOT EXISTS "${archive}")
    set(archive "${BUILT}/knight_object.lib")
endif()
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar tf "${archive}" OUTPUT_VARIABLE members)
string(REGEX MATCH "knight_object[^\r\n]*" member "${members}")
file(REMOVE_RECURSE "${BUILT}/member")
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${BUILT}/member" PATTERNS "${member}")
# An object that has not changed keeps its time, so nothing is linked again.
configure_file("${BUILT}/member/${member}" "${OBJECT}" COPYONLY)
