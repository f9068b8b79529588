#include "harness/view/progress_bar.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/base/encoding.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::view {

std::string time_left(double done, Seconds spent) {
  if (done < 0.04) return "time left not known yet";
  const double minutes = spent / std::chrono::minutes(1) * (1 - done) / done;
  return minutes < 1 ? "under a minute left"
                     : fmt::format("about {:.0f} min left", minutes);
}

Progress ProgressBar::callback() {
  return [this](double done, const std::string& doing) { show(done, doing); };
}

void ProgressBar::clear() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(on_screen_, false)) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(double done, const std::string& doing) {
  using std::chrono_literals::operator""ms;
  static const bool kLive = is_terminal(stderr);
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now - shown_at_ < (kLive ? 50ms : 10000ms)) return;
  shown_at_ = now;
  const std::string text =
      wrap(fmt::format("{:3.0f}% {}", 100 * done, printable(doing)), 62)
          .front();
  on_screen_ = kLive;
  const std::string line =
      kLive ? "\r" + bar(done, 16) + " " + text + "\x1b[K" : text + "\n";
  std::fputs(line.c_str(), stderr);
}

}  // namespace memolab::view
