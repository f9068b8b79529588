include("${PROJECT_SOURCE_DIR}/cmake/Generate.cmake")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
include_directories("${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")

# Loading Highway alone takes several milliseconds, which a short run would feel.
include(CheckLinkerFlag)
check_linker_flag(CXX LINKER:--as-needed MEMOLAB_HAS_AS_NEEDED)
if(MEMOLAB_HAS_AS_NEEDED)
  add_link_options(LINKER:--as-needed)
endif()

# memolab_add_part(FOLDER [OPTIMISED] [USES part...] [LINK library...]): the
# library of one folder. It can use only parts above it, so there are no circles.
#
# The harness mostly waits for its children, so it is compiled for a quick
# build: a folder at a time, unoptimised, with the heavy headers precompiled.
function(memolab_add_part folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIMISED" "" "USES;LINK")
  set(part harness_${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*/*.cpp)
  if(MEMOLAB_WORKERS_ONLY)  # A user is waiting for this build.
    list(FILTER sources EXCLUDE REGEX "/base/(json|encoding).cpp$")
    set(arg_OPTIMISED FALSE)
  endif()
  add_library(${part} STATIC ${sources})
  foreach(used IN LISTS arg_USES)
    if(NOT TARGET harness_${used})
      message(FATAL_ERROR "${folder} uses ${used}, which is not declared above it")
    endif()
    target_link_libraries(${part} PUBLIC harness_${used})
  endforeach()
  target_link_libraries(${part} PUBLIC ${arg_LINK})
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${part} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(arg_OPTIMISED)
    target_compile_options(${part} PRIVATE -O1)
  else()
    target_compile_options(${part} PRIVATE -O0)
    if(TARGET harness_view AND NOT folder STREQUAL "view")
      target_precompile_headers(${part} REUSE_FROM harness_view)
    endif()
  endif()
endfunction()

memolab_add_part(base OPTIMISED
  LINK fmt::fmt Boost::headers nlohmann_json::nlohmann_json re2::re2 Threads::Threads)
if(NOT MEMOLAB_WORKERS_ONLY)
  memolab_add_part(view USES base)
  target_precompile_headers(harness_view PRIVATE
    <fmt/format.h> <fmt/ranges.h> <nlohmann/json.hpp> <re2/re2.h>
    <algorithm> <filesystem> <future> <set>)
endif()
memolab_add_part(input USES base)
memolab_add_part(process USES base)
memolab_add_part(catalog USES input)
memolab_generate_catalog(harness_catalog)
add_subdirectory(worker)
if(MEMOLAB_WORKERS_ONLY)
  return()
endif()

memolab_add_part(measure USES catalog process)
memolab_add_part(solve USES measure view)
memolab_add_part(check USES measure view)
memolab_add_part(race USES measure view)
memolab_add_part(judge USES race solve)
memolab_embed_kit(cpp harness/input/wire.hpp harness/process/guard.hpp)
memolab_embed_kit(python)
memolab_embed_kit(java)
memolab_add_part(mark USES judge LINK LibArchive::LibArchive)
memolab_add_part(stored OPTIMISED USES measure)
memolab_add_part(bench USES stored)
memolab_add_part(tracking USES bench view)
memolab_add_part(history OPTIMISED USES bench view)
memolab_add_part(trace USES measure view)
memolab_add_part(pages USES catalog view)
memolab_embed(harness_pages "${MEMOLAB_CHART_JS}")
memolab_embed_web(pages page.html page.css
  dom.js takeaway.js code.js pictures.js chart_config.js charts.js tree.js)
memolab_add_part(report USES bench history pages)
memolab_embed_web(report report.css links.js table.js blocks.js report.js)
memolab_add_part(lesson USES pages race solve trace)
memolab_embed_web(lesson lesson.css trees.css table.css media.css
  player.js excerpt.js step.js trees.js table.js replay.js deck.js handout.js lesson.js)
memolab_add_part(explain OPTIMISED USES judge trace pages)
memolab_embed_web(explain explain.css explain.js)
memolab_add_part(games USES lesson)
memolab_embed_web(games games.css play.js key.js animations.js games.js)
memolab_add_part(cli USES check explain mark tracking report games LINK CLI11::CLI11)

add_executable(memolab main.cpp)
target_link_libraries(memolab PRIVATE harness_cli)
add_dependencies(memolab workers)
install(TARGETS memolab DESTINATION bin)
install(FILES cli/completion.bash
  DESTINATION share/bash-completion/completions RENAME memolab)

if(MEMOLAB_TESTS)
  add_subdirectory(tests)
endif()
