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
# There are over a hundred programs, and these link them in half the time.
foreach(linker IN ITEMS lld gold)
  check_linker_flag(CXX -fuse-ld=${linker} MEMOLAB_HAS_${linker})
  if(MEMOLAB_HAS_${linker})
    add_link_options(-fuse-ld=${linker})
    break()
  endif()
endforeach()

add_custom_target(embedded)

# memolab_add_unit(NAME [OPTIMISED]): a library that is compiled as one file.
#
# The harness mostly waits for its children, so it is compiled for a quick
# build. Every file pays again for the same templates, so few large ones take
# less than half the time. -DCMAKE_UNITY_BUILD=OFF makes small rebuilds quicker.
function(memolab_add_unit name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIMISED" "" "")
  set(unit unit_${name})
  add_library(${unit} STATIC)
  add_dependencies(${unit} embedded)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${unit} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(arg_OPTIMISED AND NOT MEMOLAB_WORKERS_ONLY)  # A user waits for that build.
    target_compile_options(${unit} PRIVATE -O1)
  else()
    target_compile_options(${unit} PRIVATE -O0)
  endif()
  return(PROPAGATE unit)
endfunction()

# memolab_add_part(FOLDER [USES part...] [LINK library...]): puts a folder into
# the last unit, and names it harness_FOLDER. It can use only parts above it, so
# there are no circles.
function(memolab_add_part folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINK")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/process/confine/|/input/value.cpp$")  # Built apart.
  if(MEMOLAB_WORKERS_ONLY)
    list(FILTER sources EXCLUDE REGEX "/base/(json|encoding).cpp$")
  endif()
  target_sources(${unit} PRIVATE ${sources})
  foreach(used IN LISTS arg_USES)
    if(NOT TARGET harness_${used})
      message(FATAL_ERROR "${folder} uses ${used}, which is not declared above it")
    endif()
    get_target_property(its_unit harness_${used} INTERFACE_LINK_LIBRARIES)
    list(APPEND arg_LINK ${its_unit})
  endforeach()
  list(REMOVE_ITEM arg_LINK ${unit})
  target_link_libraries(${unit} PUBLIC ${arg_LINK})
  file(GLOB headers ${folder}/*.hpp)
  add_library(harness_${folder} INTERFACE ${headers})
  target_link_libraries(harness_${folder} INTERFACE ${unit})
  add_dependencies(harness_${folder} ${unit})
endfunction()

memolab_add_unit(base OPTIMISED)
memolab_add_part(base
  LINK fmt::fmt nlohmann_json::nlohmann_json re2::re2 Threads::Threads
  $<TARGET_NAME_IF_EXISTS:ICU::uc>)
# On its own, so that the variants' small programs need not load ICU.
set_source_files_properties(base/encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(values STATIC input/value.cpp)  # The workers link it too.
memolab_add_part(input USES base LINK values)
memolab_add_part(process USES base)

memolab_add_unit(catalog)
memolab_add_part(catalog USES input)
memolab_generate_catalog(${unit})

add_subdirectory(worker)
if(MEMOLAB_WORKERS_ONLY)
  return()
endif()

add_worker(confine
  process/confine/main.cpp process/confine/files.cpp process/confine/system_calls.cpp)
target_include_directories(confine SYSTEM PRIVATE "${MEMOLAB_SECCOMP_HEADERS}")
target_link_libraries(confine PRIVATE "${MEMOLAB_SECCOMP}")

memolab_add_unit(racing OPTIMISED)  # The optimised ones work through large inputs.
memolab_add_part(view USES base)
memolab_add_part(output USES view)
memolab_add_part(measure USES catalog process)
memolab_add_part(solutions USES measure view)
memolab_add_part(timing USES solutions)
memolab_add_part(race USES timing)

memolab_add_unit(reporting)  # The last that scripts/run needs for its report.
memolab_add_part(pages USES solutions)
memolab_embed("${MEMOLAB_CHART_JS}")
memolab_embed_web(pages page.html page.css)
memolab_add_part(stored USES measure)
memolab_add_part(bench USES stored timing)
memolab_add_part(history USES bench view)
memolab_add_part(report USES bench history pages)
memolab_embed_web(report report.css report.js)
memolab_add_part(games USES solutions)
memolab_add_part(publish USES report games output)

memolab_add_unit(building)
memolab_add_part(languages USES solutions)
memolab_embed_kit(cpp harness/input/wire.hpp harness/process/guard.hpp)
memolab_embed_kit(python)
memolab_embed_kit(java)
memolab_embed_kit(starter)

memolab_add_unit(inferring OPTIMISED)
memolab_add_part(inferred USES catalog)
memolab_add_part(own USES languages inferred)
memolab_add_part(folder USES own LINK tomlplusplus::tomlplusplus)

memolab_add_unit(analysis OPTIMISED)
memolab_add_part(trace USES solutions)
memolab_add_part(cause USES timing trace languages)

memolab_add_unit(judging)
memolab_add_part(check USES solutions)
memolab_add_part(solve USES folder)
memolab_add_part(judge USES cause race own)
memolab_add_part(mark USES judge
  LINK LibArchive::LibArchive LibXml2::LibXml2 ICU::i18n ${MEMOLAB_YAML})
memolab_add_part(authoring USES judge folder)
memolab_add_part(explain USES judge pages)
memolab_embed_web(explain explain.css explain.js)
memolab_add_part(versus USES judge pages)
memolab_embed_web(versus race.css race.js)

memolab_add_unit(commands)
memolab_add_part(tracking USES bench versus)
memolab_add_part(lesson USES cause pages race own)
memolab_embed_web(lesson lesson.css trees.css table.css media.css)
memolab_add_part(exhibits USES lesson games)
memolab_embed_web(exhibits games.css games.js)
memolab_add_part(cli USES solve check authoring explain mark tracking publish exhibits LINK CLI11::CLI11)

add_executable(memolab main.cpp)
target_link_libraries(memolab PRIVATE harness_cli)
add_dependencies(memolab workers)
install(TARGETS memolab DESTINATION bin)

# What scripts/run shows before the rest is built.
foreach(step IN ITEMS race report)
  add_executable(first_${step} tour/${step}.cpp)
  set_target_properties(first_${step} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tour")
  target_compile_options(first_${step} PRIVATE -O0)
endforeach()
target_link_libraries(first_race PRIVATE harness_race)
add_dependencies(first_race first_racers)
target_link_libraries(first_report PRIVATE harness_publish)
add_dependencies(first_report workers)

# The problems that are folders lie beside the program, in a build as when installed.
file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/variants/*/problem.toml")
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/share/memolab")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/memolab")
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK "${folder}" "${PROJECT_BINARY_DIR}/share/memolab/${name}" SYMBOLIC)
  install(DIRECTORY "${folder}" DESTINATION share/memolab PATTERN __pycache__ EXCLUDE)
endforeach()
# So do the compiled problems' variants in other languages.
set(translations share/memolab-translations)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/variants" "${PROJECT_BINARY_DIR}/${translations}" SYMBOLIC)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/variants"
  "${PROJECT_SOURCE_DIR}/variants/*/python" "${PROJECT_SOURCE_DIR}/variants/*/java")
foreach(folder IN LISTS folders)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/variants/${folder}/"
    DESTINATION ${translations}/${folder} PATTERN __pycache__ EXCLUDE)
endforeach()
install(FILES cli/completion.bash
  DESTINATION share/bash-completion/completions RENAME memolab)

if(MEMOLAB_TESTS)
  add_subdirectory(tests)
endif()
