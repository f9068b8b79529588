# Each of these is needed only by the variants and maps that link to it.
find_package(Threads QUIET)
find_package(Boost 1.81 CONFIG QUIET)
find_package(absl CONFIG QUIET)
find_package(hwy CONFIG QUIET)

include("${CMAKE_CURRENT_LIST_DIR}/memolab-targets.cmake")
