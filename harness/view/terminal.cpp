#include "harness/view/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"

namespace memolab::view {
namespace {

// The length in bytes of the longest start of `text` that fits.
std::size_t bytes_that_fit(std::string_view text, int width) {
  std::size_t end = 0;
  for (int used = 0; end < text.size();) {
    std::size_t next = end + 1;
    while (next < text.size() && (text[next] & 0xC0) == 0x80) ++next;
    used += display_width(text.substr(end, next - end));
    if (used > width && end > 0) break;
    end = next;
  }
  return end;
}

}  // namespace

bool is_terminal(std::FILE* stream) {
  const char* kind = std::getenv("TERM");
  return isatty(fileno(stream)) != 0 &&
         (kind == nullptr || std::string_view(kind) != "dumb");
}

bool wants_colour(std::FILE* stream) {
  const char* refusal = std::getenv("NO_COLOR");
  return is_terminal(stream) && (refusal == nullptr || *refusal == '\0');
}

Size terminal_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0)
    return {};
  return {size.ws_row, size.ws_col};
}

std::string paint(const std::string& text, Tone tone, bool colour) {
  constexpr std::array kCodes{"0", "1", "2", "1;32", "1;33", "1;31"};
  if (!colour || tone == Tone::kPlain || text.empty()) return text;
  return fmt::format("\x1b[{}m{}\x1b[0m",
                     kCodes.at(static_cast<std::size_t>(tone)), text);
}

Tone tone_of(std::string_view word) {
  static const std::map<std::string_view, Tone> kTones{
      {"AC", Tone::kGood},
      {"faster", Tone::kGood},
      {"WA", Tone::kBad},
      {"RE", Tone::kBad},
      {"CE", Tone::kBad},
      {"TLE", Tone::kBad},
      {"MLE", Tone::kBad},
      {"slower", Tone::kBad},
      {"failed", Tone::kBad},
      {"error", Tone::kBad},
      {"JE", Tone::kWarning},
      {"cut off", Tone::kWarning},
      {"inconclusive", Tone::kWarning}};
  const auto found = kTones.find(word);
  return found == kTones.end() ? Tone::kPlain : found->second;
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = bytes_that_fit(text, width);
    if (end < text.size()) {
      const std::size_t space = text.rfind(' ', end);
      const std::size_t slash = text.rfind('/', end - 1);
      if (space != std::string::npos && space > 0) {
        end = space;
      } else if (slash != std::string::npos) {
        end = slash + 1;
      }
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return lines;
}

std::string paragraph(std::string_view text, int indent) {
  std::string wrapped;
  for (const std::string& part : lines_of(text)) {
    for (const std::string& line : wrap(printable(part), kColumns - indent)) {
      wrapped.append(indent, ' ').append(line).append("\n");
    }
  }
  return wrapped;
}

std::string bar(double filled, int width) {
  const auto solid = std::lround(std::clamp(filled, 0.0, 1.0) * width);
  std::string text;
  for (int i = 0; i < width; ++i) text += i < solid ? "█" : "·";
  return text;
}

}  // namespace memolab::view
