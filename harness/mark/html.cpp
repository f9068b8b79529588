#include "harness/mark/html.hpp"

#include <libxml/HTMLparser.h>
#include <re2/re2.h>

#include <memory>

namespace memolab::mark {
namespace {

std::string from_xml(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

void append_text(const xmlNode* node, std::string& text) {
  static const RE2 kNotTyped("head|h1|script|style"),
      kEndsALine("br|p|div|li|pre");
  for (bool follows_a_break = false; node != nullptr; node = node->next) {
    const std::string name = from_xml(node->name);
    if (node->type == XML_TEXT_NODE) {
      // A new line in the markup after a break is not a second one.
      const std::string part = from_xml(node->content);
      text += part.substr(follows_a_break && part.starts_with('\n') ? 1 : 0);
    } else if (node->type == XML_ELEMENT_NODE &&
               !RE2::FullMatch(name, kNotTyped)) {
      append_text(node->children, text);
    }
    follows_a_break = RE2::FullMatch(name, kEndsALine);
    if (follows_a_break) text += '\n';
  }
}

}  // namespace

std::string text_of_html(const std::string& utf8) {
  // Older versions of libxml2 must not start in two threads at once.
  [[maybe_unused]] static const bool kHasStarted = (xmlInitParser(), true);
  const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> page(
      htmlReadMemory(utf8.data(), static_cast<int>(utf8.size()), nullptr,
                     "UTF-8",
                     HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                         HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC),
      xmlFreeDoc);
  std::string text;
  if (page != nullptr) append_text(page->children, text);
  return text;
}

}  // namespace memolab::mark
