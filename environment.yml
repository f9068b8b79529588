# Everything that memolab needs, without root. docs/install.md has the commands.
name: memolab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx
  - binutils
  - cmake >=3.25
  - ninja
  - git
  - libboost-devel >=1.81
  - libabseil
  - tsl_robin_map
  - unordered_dense
  - libhwy
  - benchmark
  - gtest
  - fmt
  - cli11
  - nlohmann_json
  - re2
  - libarchive
  - libxml2-devel
  - esbuild
  - icu
  - yaml-cpp
  - tomlplusplus
  - libseccomp
  - bubblewrap
  - nodejs
  - python
  - openjdk
  - valgrind
