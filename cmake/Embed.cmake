# Script: writes the file INPUT to OUTPUT as a C++ string literal.
file(READ "${INPUT}" bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE "${OUTPUT}" "\"${bytes}\"\n")
