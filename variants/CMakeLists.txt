add_subdirectory(maps)

# Every other folder is a problem. The two games come first.
file(GLOB found CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
list(TRANSFORM found REPLACE "/CMakeLists.txt" "")
list(REMOVE_ITEM found maps can_i_win nim)
foreach(problem IN ITEMS can_i_win nim ${found})
  add_subdirectory(${problem})
endforeach()
