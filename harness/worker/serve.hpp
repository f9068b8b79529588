// What the programs that run variants share: start-up, failure, the request.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "harness/worker/registry.hpp"

namespace memolab::worker {

using Arguments = std::vector<std::string>;

// Runs `work` under the guard, and turns a failure into a message and a status.
int guarded(const std::function<void()>& work);

// A worker is called as `PROGRAM ACTION SOLVER [--NAME=NUMBER]...`, with one
// input a line on standard input. docs/architecture.md lists the actions.
struct Request {
  std::string action;
  const RegisteredSolver* solver = nullptr;
  std::map<std::string, double> options;
  std::vector<Values> lines;  // Of standard input.

  double option(const std::string& name) const;  // 0 if it wasn't given.
};

// Also applies the options that every action takes: threads and reserve.
Request read_request(const Arguments& arguments);

void reply(const std::string& line);  // At once.

}  // namespace memolab::worker
