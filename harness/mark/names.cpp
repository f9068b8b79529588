#include "harness/mark/names.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>
#include <unicode/translit.h>

#include <algorithm>
#include <memory>

#include "harness/base/error.hpp"

namespace memolab::mark {
namespace {

std::string utf8_of(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// `rules` are ICU's names for what is done, in order.
std::unique_ptr<icu::Transliterator> transform_called(const char* rules) {
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<icu::Transliterator> transform(
      icu::Transliterator::createInstance(rules, UTRANS_FORWARD, status));
  if (transform == nullptr)
    throw CannotWork(std::string("ICU lacks its data for ") + rules);
  return transform;
}

}  // namespace

std::string decoded_name(const std::string& bytes, const char* code_page) {
  thread_local const auto kCompose = transform_called("NFC");
  icu::UnicodeString name = icu::UnicodeString::fromUTF8(bytes);
  if (utf8_of(name) != bytes) name = {bytes.c_str(), code_page};
  kCompose->transliterate(name);
  return utf8_of(name);
}

FoldedName::FoldedName(const std::string& name, Accents accents) {
  thread_local const auto kKeep = transform_called("NFKC"),
                          kDrop = transform_called("NFKC; Latin-ASCII");
  static const RE2 kWord(R"(([\pL\pM\pN]+))");
  icu::UnicodeString folded = icu::UnicodeString::fromUTF8(name).foldCase();
  (accents == kKept ? kKeep : kDrop)->transliterate(folded);
  const std::string text = utf8_of(folded);
  re2::StringPiece rest(text);
  for (std::string word; RE2::FindAndConsume(&rest, kWord, &word);) {
    words.push_back(word);
    joined += word;
  }
  for (Words turned = words; spellings.size() < words.size();) {
    if (!spellings.insert(fmt::format("{}", fmt::join(turned, ""))).second)
      break;
    std::rotate(turned.begin(), turned.begin() + 1, turned.end());
  }
}

}  // namespace memolab::mark
