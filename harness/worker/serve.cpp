#include "harness/worker/serve.hpp"

#include <cstdio>
#include <iostream>
#include <stdexcept>

#include "harness/base/error.hpp"
#include "harness/process/guard.hpp"
#include "harness/worker/experiments.hpp"
#include "variants/threads.hpp"

namespace memolab::worker {

int guarded(const std::function<void()>& work) {
  namespace guard = process::guard;
  guard::install();
  try {
    work();
    return 0;
  } catch (const Error& error) {
    std::fputs(error.message().c_str(), stderr);
    return static_cast<int>(error.status);
  } catch (const std::bad_alloc&) {
    guard::die(guard::kOutOfMemory);
  } catch (const std::length_error&) {  // More than a vector can ever hold.
    guard::die(guard::kOutOfMemory);
  }
}

double Request::option(const std::string& name) const {
  const auto found = options.find(name);
  return found == options.end() ? 0 : found->second;
}

Request read_request(const Arguments& arguments) {
  if (arguments.size() < 2) {
    throw BadInput("this program is run by memolab", "memolab --help");
  }
  Request request;
  request.action = arguments[0];
  for (const RegisteredSolver& solver : registry()) {
    if (solver.id == arguments[1]) request.solver = &solver;
  }
  if (request.solver == nullptr) {
    throw BadInput("this build has no solver " + arguments[1]);
  }
  for (std::size_t i = 2; i < arguments.size(); ++i) {
    const std::size_t equals = arguments[i].find('=');
    request.options[arguments[i].substr(2, equals - 2)] =
        std::stod(arguments[i].substr(equals + 1));
  }
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    wire::Reader reader(line);
    request.lines.push_back(take_rest(reader));
  }
  max_threads = static_cast<unsigned>(request.option("threads"));
  states_to_reserve = static_cast<std::size_t>(request.option("reserve"));
  return request;
}

void reply(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

}  // namespace memolab::worker
