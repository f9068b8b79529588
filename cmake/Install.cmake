# The variants as a CMake package, and the packages of CPack. The programs
# install themselves where they are declared.
include(CMakePackageConfigHelpers)

get_property(libraries GLOBAL PROPERTY MEMOLAB_LIBRARIES)
install(TARGETS ${libraries} EXPORT memolab-targets ARCHIVE DESTINATION lib)
install(EXPORT memolab-targets NAMESPACE memolab:: DESTINATION lib/cmake/memolab)
install(DIRECTORY variants DESTINATION include/memolab FILES_MATCHING PATTERN "*.hpp")
write_basic_package_version_file(memolab-config-version.cmake COMPATIBILITY AnyNewerVersion)
get_property(map_packages GLOBAL PROPERTY MEMOLAB_MAP_PACKAGES)
list(REMOVE_DUPLICATES map_packages)
configure_file(cmake/memolab-config.cmake.in memolab-config.cmake @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/memolab-config.cmake"
              "${PROJECT_BINARY_DIR}/memolab-config-version.cmake"
  DESTINATION lib/cmake/memolab)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/memolab)
install(DIRECTORY docs variants DESTINATION share/doc/memolab)
# The other files that the manual links to.
install(DIRECTORY results DESTINATION share/doc/memolab PATTERN history EXCLUDE)
foreach(file IN ITEMS cmake/Declare.cmake harness/catalog/problem.hpp
    harness/languages/starter/forms.cpp
    harness/solutions/calls.hpp harness/solutions/solution.hpp
    harness/languages/language.hpp harness/languages/runtime.hpp
    harness/tests/fixtures/house_robber/problem.hpp)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES ${file} DESTINATION share/doc/memolab/${folder})
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The memolab maintainers")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, bubblewrap")  # For the judge.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libboost1.81-dev, libabsl-dev, libhwy-dev, valgrind")
include(CPack)
