# The harness needs every library. A project that only uses variants gets the
# ones whose libraries it has.
if(MEMOLAB_HARNESS)
  set(need REQUIRED)
else()
  set(need QUIET)
endif()

find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG ${need})
find_package(absl CONFIG ${need})
find_package(hwy CONFIG ${need})

if(MEMOLAB_HARNESS)
  find_package(benchmark CONFIG REQUIRED)
  find_package(fmt CONFIG REQUIRED)
  find_package(nlohmann_json CONFIG REQUIRED)
  find_package(CLI11 CONFIG REQUIRED)
endif()
