# Turns the declarations of Declare.cmake into C++ for the harness.

set(MEMOLAB_GENERATED "${PROJECT_BINARY_DIR}/generated")
get_property(MEMOLAB_MAPS GLOBAL PROPERTY MEMOLAB_MAPS)
get_property(MEMOLAB_PROBLEMS GLOBAL PROPERTY MEMOLAB_PROBLEMS)
get_property(MEMOLAB_VARIANTS GLOBAL PROPERTY MEMOLAB_VARIANTS)

# Sets arg_PROBLEM, arg_NAME, the options and `class` for one variant.
macro(memolab_read_declaration variant)
  get_property(declaration GLOBAL PROPERTY MEMOLAB_DECLARATION_OF_${variant})
  cmake_parse_arguments(arg "EACH_MAP;EXPLODES;FASTEST;EXPERIMENTS;RIVAL" "PROBLEM;NAME;WALK;ROLE;CORE" ""
    ${declaration})
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${variant}: unknown option ${arg_UNPARSED_ARGUMENTS}")
  elseif(arg_ROLE AND NOT arg_ROLE MATCHES "^(string_key|integer_key|memo|table|window|frontier)$")
    message(FATAL_ERROR
      "${variant}: ROLE is string_key, integer_key, memo, table, window or frontier")
  elseif(NOT arg_PROBLEM IN_LIST MEMOLAB_PROBLEMS)
    message(FATAL_ERROR "${variant}: memolab_add_problem(${arg_PROBLEM}) is missing")
  endif()
  memolab_class_name(${arg_NAME} class)
  set(class "memolab::${arg_PROBLEM}::${class}")
endmacro()

# Makes each file available as `#include "generated/PATH.inc"`, a string literal,
# to what depends on the target `embedded`. If a library made them itself, it
# could not start before the libraries that it links were built.
function(memolab_embed)
  foreach(file IN LISTS ARGN)
    if(IS_ABSOLUTE "${file}")
      cmake_path(GET file FILENAME name)
    else()
      set(name "${file}")
      set(file "${PROJECT_SOURCE_DIR}/${file}")
    endif()
    set(output "${MEMOLAB_GENERATED}/${name}.inc")
    add_custom_command(OUTPUT "${output}" VERBATIM
      COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${output}"
              -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
      DEPENDS "${file}" "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
      COMMENT "Embedding ${name}")
    target_sources(embedded PRIVATE "${output}")
  endforeach()
endfunction()

# Embeds the files in harness/languages/LANGUAGE/kit, and any others that are given,
# as generated/kit_LANGUAGE.inc: pairs of a path and a text.
function(memolab_embed_kit language)
  file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/harness/languages/${language}/kit/*")
  foreach(file IN LISTS files ARGN)
    memolab_embed(${file})
    string(APPEND pairs "{\"${file}\",\n#include \"generated/${file}.inc\"\n},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${MEMOLAB_GENERATED}/kit_${language}.inc" CONTENT "${pairs}")
endfunction()

# Embeds files of harness/FOLDER/web as generated/web_FOLDER.hpp: the HTML as
# kMarkup, the CSS as kStyle, and one script as kScript. A page opened from a
# file can't import, so the script is bundled with all that it imports.
function(memolab_embed_web folder)
  foreach(name IN LISTS ARGN)
    set(file harness/${folder}/web/${name})
    cmake_path(GET name EXTENSION kind)
    if(kind STREQUAL ".js")
      file(GLOB modules CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/harness/*/web/*.js")
      set(bundle "${MEMOLAB_GENERATED}/${name}")
      add_custom_command(OUTPUT "${bundle}" VERBATIM
        COMMAND "${MEMOLAB_ESBUILD}" ${file} --bundle --format=esm --charset=utf8
                --log-level=warning "--outfile=${bundle}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        DEPENDS ${modules}
        COMMENT "Bundling ${name}")
      memolab_embed("${bundle}")
      set(file ${name})
    else()
      memolab_embed(${file})
    endif()
    string(APPEND parts${kind} "\n#include \"generated/${file}.inc\"\n")
  endforeach()
  configure_file("${PROJECT_SOURCE_DIR}/cmake/web.hpp.in"
    "${MEMOLAB_GENERATED}/web_${folder}.hpp" @ONLY)
endfunction()

# Writes a source file that registers `variant` by calling `function` on it.
function(memolab_generate_entry variant function out)
  memolab_read_declaration(${variant})
  set(id "${arg_PROBLEM}/${arg_NAME}")
  set(includes "#include \"variants/${id}.hpp\"\n")
  set(calls "  register_solver<Declared, ${class}>(\"${id}\");\n")
  if(arg_EACH_MAP)
    set(calls "")
    foreach(map IN LISTS MEMOLAB_MAPS)
      memolab_class_name(${map} map_class)
      string(APPEND includes "#include \"variants/maps/${map}.hpp\"\n")
      if(function STREQUAL "register_solver")
        set(arguments "${class}<maps::${map_class}>")
      else()
        set(arguments "${class}, maps::${map_class}")
      endif()
      string(APPEND calls "  ${function}<Declared, ${arguments}>(\"${id}/${map}\");\n")
    endforeach()
  endif()
  set(${out} "${MEMOLAB_GENERATED}/${function}_${variant}.cpp")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/entry.cpp.in" "${${out}}" @ONLY)
  return(PROPAGATE ${out})
endfunction()

# In memolab_generate_catalog: appends to `list` what C++ works out from the
# header `path`, and the header's text. The workers need neither, and without
# them a changed header does not make `compare` rebuild the catalog.
macro(memolab_append_from_header list path expression)
  if(MEMOLAB_WORKERS_ONLY)
    string(APPEND ${list} "{}, {},\n")
  else()
    memolab_embed(${path})
    string(APPEND includes "#include \"${path}\"\n")
    string(APPEND ${list} "${expression},\n#include \"generated/${path}.inc\"\n,")
  endif()
endmacro()

# The folders of headers and the library files that these imported targets stand
# for, each in quotes with a comma. `race --maps` builds a user's file with them.
function(memolab_files_of_libraries open)
  while(open)
    list(POP_FRONT open library)
    string(REGEX REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1" library "${library}")
    if(NOT TARGET "${library}" OR library IN_LIST seen)
      continue()
    endif()
    list(APPEND seen ${library})
    get_property(more TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES)
    list(APPEND open ${more})
    get_property(found TARGET ${library} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
    list(APPEND paths ${found})
    get_property(configurations TARGET ${library} PROPERTY IMPORTED_CONFIGURATIONS)
    list(POP_FRONT configurations configuration)
    get_property(found TARGET ${library} PROPERTY IMPORTED_LOCATION_${configuration})
    list(APPEND paths ${found})
  endwhile()
  list(REMOVE_DUPLICATES paths)
  list(TRANSFORM paths REPLACE "(.+)" "\"\\1\",")
  list(JOIN paths "" paths)
  return(PROPAGATE paths)
endfunction()

function(memolab_generate_catalog target)
  foreach(problem IN LISTS MEMOLAB_PROBLEMS)
    if(NOT ";${MEMOLAB_VARIANTS}" MATCHES ";${problem}_")
      message(FATAL_ERROR "The problem ${problem} needs a variant; see docs/problems.md")
    endif()
    string(APPEND includes "#include \"variants/${problem}/problem.hpp\"\n")
    set(proof "")
    if(EXISTS "${PROJECT_SOURCE_DIR}/variants/${problem}/proof.hpp" AND NOT MEMOLAB_WORKERS_ONLY)
      string(APPEND includes "#include \"variants/${problem}/proof.hpp\"\n")
      set(proof ", ${problem}::proof")
    endif()
    string(APPEND problems "declare<${problem}::Problem>(\"${problem}\"${proof}),\n")
  endforeach()
  foreach(map IN LISTS MEMOLAB_MAPS)
    memolab_class_name(${map} class)
    get_property(package GLOBAL PROPERTY MEMOLAB_PACKAGE_OF_${map})
    string(TOLOWER "${package}" package)
    string(APPEND maps "{\"${map}\", \"${package}\", ")
    memolab_append_from_header(maps variants/maps/${map}.hpp
      "abilities_of<maps::${class}<int, bool>>()")
    get_property(libraries GLOBAL PROPERTY MEMOLAB_LINK_OF_${map})
    set(paths "")
    memolab_files_of_libraries("${libraries}")
    string(APPEND maps "\"${class}\", {${paths}}},\n")
    target_link_libraries(${target} PRIVATE memolab::map_${map})
  endforeach()
  get_property(missing GLOBAL PROPERTY MEMOLAB_MISSING_MAPS)
  foreach(map IN LISTS missing)
    get_property(package GLOBAL PROPERTY MEMOLAB_PACKAGE_OF_${map})
    string(APPEND missing_maps "{\"${map}\", \"${package}\"},")
  endforeach()
  foreach(variant IN LISTS MEMOLAB_VARIANTS)
    memolab_read_declaration(${variant})
    if(arg_EACH_MAP)
      string(APPEND class "<AnyMap>")
    endif()
    string(TOLOWER "${arg_EACH_MAP}, ${arg_EXPLODES}, ${arg_FASTEST}, ${arg_EXPERIMENTS}, ${arg_RIVAL}"
      flags)
    string(APPEND variants "{find_problem(\"${arg_PROBLEM}\"),  \"${arg_NAME}\", ${flags}, \"${arg_WALK}\", \"${arg_ROLE}\", ")
    memolab_append_from_header(variants variants/${arg_PROBLEM}/${arg_NAME}.hpp "largest_of<${class}>()")
    if(arg_CORE)
      set(path "variants/${arg_PROBLEM}/${arg_CORE}")
      memolab_embed(${path})
      string(APPEND variants "\"${path}\",\n#include \"generated/${path}.inc\"\n")
    endif()
    string(APPEND variants "},\n")
    # It reads the header, and need not wait for the variant to be compiled.
    target_include_directories(${target} PRIVATE
      "$<TARGET_PROPERTY:memolab::${variant},INTERFACE_INCLUDE_DIRECTORIES>")
  endforeach()
  configure_file("${PROJECT_SOURCE_DIR}/cmake/catalog.cpp.in"
    "${MEMOLAB_GENERATED}/catalog.cpp" @ONLY)
  target_sources(${target} PRIVATE "${MEMOLAB_GENERATED}/catalog.cpp")
  target_compile_options(${target} PRIVATE -Wfatal-errors)
endfunction()
