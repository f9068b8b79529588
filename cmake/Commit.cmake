# Script: writes to OUTPUT which commit SOURCE is at, touching it only if that
# has changed. Results and docs can't change a measurement, so they don't count.
set(commit "\t0\t0\t")
# The project may be a folder of a larger repository, or an untracked copy in one.
execute_process(COMMAND git -C "${SOURCE}" ls-files --error-unmatch CMakeLists.txt
  RESULT_VARIABLE untracked OUTPUT_QUIET ERROR_QUIET)
if(untracked EQUAL 0)
  execute_process(COMMAND git -C "${SOURCE}" log -1 --no-show-signature --encoding=UTF-8
                          "--format=%H%x09%ct%x09@%x09%s"
    OUTPUT_VARIABLE log OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  execute_process(COMMAND git --no-optional-locks -C "${SOURCE}" status --porcelain
                          --untracked-files=normal -- variants harness cmake CMakeLists.txt
    OUTPUT_VARIABLE changes ERROR_QUIET)
  string(COMPARE NOTEQUAL "${changes}" "" changed)
  if(log MATCHES "^([^@]*)@(.*)$")
    set(commit "${CMAKE_MATCH_1}${changed}${CMAKE_MATCH_2}")
  endif()
endif()
string(HEX "${commit}" commit)
string(REGEX REPLACE "(..)" "\\\\x\\1" commit "${commit}")
file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
#pragma once
namespace memolab::generated {
inline constexpr const char* kCommit = "@commit@";
}
]])
