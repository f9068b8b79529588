// How values travel between memolab and the programs that it runs.
//
// A line is fields, each followed by a space. 12 is a number, and true is 1.
// "a%20b is the text "a b". #2 5 7 is a list of two items. ~0.5, ~null and
// ~true are literals.
//
// The judge compiles this file beside learners' code, so it stands alone, and
// allocates nothing. A sink is called with each std::string_view to write.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace memolab::wire {

template <class Sink, class... Numbers>
void put_formatted(const Sink& sink, const char* format, Numbers... numbers) {
  std::array<char, 64> buffer{};
  std::snprintf(buffer.data(), buffer.size(), format, numbers...);
  sink(buffer.data());
}

template <class Sink>
void put_number(long long number, const Sink& sink) {
  std::array<char, 24> buffer{};
  char* end = std::to_chars(&buffer.front(), &buffer.back(), number).ptr;
  *end++ = ' ';
  sink(std::string_view(buffer.data(), end - buffer.data()));
}

template <class Sink>
void put_literal(std::string_view word, const Sink& sink) {
  sink("~");
  sink(word);
  sink(" ");
}

// The items follow it.
template <class Sink>
void put_length(long long length, const Sink& sink) {
  put_formatted(sink, "#%lld ", length);
}

template <class Sink>
void put_text(std::string_view text, const Sink& sink) {
  sink("\"");
  for (const char& letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte > ' ' && byte < 127 && byte != '%') {
      sink(std::string_view(&letter, 1));
    } else {
      put_formatted(sink, "%%%02x", byte);
    }
  }
  sink(" ");
}

// A reply is the answer, then this: CPU seconds, and peak resident bytes.
template <class Sink>
void put_cost(long long nanoseconds, unsigned long long peak,
              const Sink& sink) {
  constexpr long long kBillion = 1'000'000'000;
  put_formatted(sink, "%lld.%09lld %llu ", nanoseconds / kBillion,
                nanoseconds % kBillion, peak);
}

// Past the end, every number is 0.
class Reader {
 public:
  explicit Reader(std::string_view line) : rest_(line) { skip(0); }

  bool at_end() const { return rest_.empty(); }
  bool at_text() const { return !at_end() && rest_.front() == '"'; }
  bool at_literal() const { return !at_end() && rest_.front() == '~'; }
  bool at_list() const { return !at_end() && rest_.front() == '#'; }

  std::string_view field() {
    const std::string_view first = peek();
    skip(first.size());
    return first;
  }

  // Or the length of a list.
  long long number() {
    const std::size_t mark = at_list();
    return std::atoll(ended(field().substr(mark)).data());
  }

  double real() {
    const std::size_t mark = at_literal();
    return std::atof(ended(field().substr(mark)).data());
  }

  std::size_t text_length() const {
    const std::string_view text = peek();
    const std::size_t escapes = std::count(text.begin(), text.end(), '%');
    return text.size() - std::min(text.size(), 1 + 2 * escapes);
  }

  // Writes text_length() bytes.
  void text(char* out) {
    const char* end = out + text_length();
    const std::string_view text = field();
    for (std::size_t i = 1; out < end; i += text[i] == '%' ? 3 : 1) {
      *out++ = text[i] != '%'
                   ? text[i]
                   : static_cast<char>(std::strtol(
                         ended(text.substr(i + 1, 2)).data(), nullptr, 16));
    }
  }

 private:
  static std::array<char, 32> ended(std::string_view text) {
    std::array<char, 32> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);
    return buffer;
  }

  std::string_view peek() const {
    return rest_.substr(0, rest_.find_first_of(" \n"));
  }

  void skip(std::size_t length) {
    rest_.remove_prefix(
        std::min(rest_.find_first_not_of(" \n", length), rest_.size()));
  }

  std::string_view rest_;
};

// Where inputs are too many to send, a request is "FIRST LAST", counting up or
// down, and the reply is "SUM LAST_ANSWER". Each answer has an odd weight, so
// one wrong answer always changes the sum; several cancel once in about 2^63.
template <class Ask, class Sink>
void put_sum(long long first, long long last, const Ask& ask,
             const Sink& sink) {
  unsigned long long sum = 0;
  for (long long n = first;; n += first < last ? 1 : -1) {
    const long long answer = ask(n);
    unsigned long long weight = n * 0x9e3779b97f4a7c15ULL;
    weight = (weight ^ (weight >> 31)) * 0xbf58476d1ce4e5b9ULL;
    sum += ((weight ^ (weight >> 29)) | 1) * answer;
    if (n == last)
      return put_formatted(sink, "%lld %lld ", static_cast<long long>(sum),
                           answer);
  }
}

}  // namespace memolab::wire
