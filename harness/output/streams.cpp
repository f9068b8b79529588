#include "harness/output/streams.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "harness/base/encoding.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/view/terminal.hpp"

namespace memolab {
namespace {

// Users' text may be in the message, and must not drive the terminal.
int fail(const Error& error) {
  for (const std::string& line : lines_of(error.message()))
    tell(printable(line) + "\n");
  return static_cast<int>(error.status);
}

// Or the next file to be opened would take a closed stream's place.
void fill_closed_streams() {
  for (int stream = 0; stream <= 2; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

}  // namespace

void print(const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) < text.size() ||
      std::fflush(stdout) != 0) {
    if (errno == EPIPE) throw Interrupted{SIGPIPE};
    throw CannotWork(
        fmt::format("can't write the result: {}", std::strerror(errno)));
  }
}

void tell(const std::string& text) { std::fputs(text.c_str(), stderr); }

void warn(const std::string& text) {
  tell(view::paragraph("warning: " + text));
}

bool colour() { return view::wants_colour(stdout); }

int exit_status_of(const std::function<Exit()>& work) {
  fill_closed_streams();
  catch_interrupts();
  try {
    return static_cast<int>(work());
  } catch (const Interrupted& interrupted) {
    die_of(interrupted.signal);
  } catch (const Error& error) {
    return fail(error);
  } catch (const std::exception& error) {
    return fail(CannotWork(error.what()));
  }
}

}  // namespace memolab
