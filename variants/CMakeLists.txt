add_subdirectory(maps)
add_subdirectory(can_i_win)
add_subdirectory(nim)
