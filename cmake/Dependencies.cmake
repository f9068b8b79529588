# The harness needs every library. A project that only uses variants gets the
# ones whose libraries it has.
if(MEMOLAB_HARNESS)
  set(need REQUIRED)
else()
  set(need QUIET)
endif()

# With conda's compiler, its libraries must not be mixed with the system's.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
cmake_path(GET compiler_folder PARENT_PATH compiler_prefix)
if(MEMOLAB_HARNESS AND EXISTS "${compiler_prefix}/conda-meta")
  list(APPEND CMAKE_PREFIX_PATH "${compiler_prefix}")
endif()

find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG ${need})
find_package(absl CONFIG ${need})
find_package(hwy CONFIG ${need})

if(MEMOLAB_HARNESS)
  find_package(benchmark CONFIG REQUIRED)
  find_package(fmt CONFIG REQUIRED)
  find_package(nlohmann_json CONFIG REQUIRED)
  find_package(re2 CONFIG QUIET)
  if(NOT TARGET re2::re2)  # Debian 12's has no CMake package.
    find_library(MEMOLAB_RE2 re2 REQUIRED)
    add_library(re2::re2 UNKNOWN IMPORTED)
    set_target_properties(re2::re2 PROPERTIES IMPORTED_LOCATION "${MEMOLAB_RE2}")
  endif()
endif()

if(MEMOLAB_HARNESS AND NOT MEMOLAB_WORKERS_ONLY)
  find_package(CLI11 CONFIG REQUIRED)
  find_package(LibArchive REQUIRED)
  find_package(LibXml2 REQUIRED)
  find_program(MEMOLAB_ESBUILD esbuild REQUIRED)
  find_package(ICU REQUIRED COMPONENTS uc i18n)
  find_package(yaml-cpp CONFIG REQUIRED)
  # The target has had its prefix only since 0.8.
  set(MEMOLAB_YAML $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
  find_package(tomlplusplus CONFIG REQUIRED)
  find_library(MEMOLAB_SECCOMP seccomp REQUIRED)
  find_path(MEMOLAB_SECCOMP_HEADERS seccomp.h REQUIRED)
  find_file(MEMOLAB_CHART_JS chart.min.js NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/javascript/chart.js "${PROJECT_SOURCE_DIR}/node_modules/chart.js/dist")
  if(NOT MEMOLAB_CHART_JS)
    message(FATAL_ERROR "Chart.js 3.9 was not found. Install libjs-chart.js, or run `npm ci`.")
  endif()
endif()
