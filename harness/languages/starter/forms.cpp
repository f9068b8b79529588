#include "harness/languages/starter/form.hpp"

namespace memolab::languages {

const Form& cpp_form() {
  static const Form kForm{
      .file = "cpp",
      .comment = "//",
      .hazard = R"((\\|\?\?/)$)",  // It would join the next line to this one.
      .harmless = R"(\1 //)",
      .keywords =
          "auto|bool|case|char|const|default|delete|do|double|float|friend|int|"
          "long|new|operator|short|signed|string|switch|template|this|union|"
          "vector",
      .whole = "int",
      .wide = "long long",
      .real = "double",
      .truth = "bool",
      .text = "string",
      .letter = "char",
      .nothing = "void",
      .node = "{0}*",
      .list = "vector<{0}>",
      .method = "{0} {1}({2})",
      .list_parameter = "{0}& {1}",
      .null = "nullopt",
      .node_values = "{{{0}}}",
      .no_answer = "{}"};
  return kForm;
}

const Form& c_form() {
  static const Form kForm = [] {
    Form form = cpp_form();
    form.file = "c";
    form.text = "char*";
    form.list = "{0}*";
    form.list_parameter = "{0} {1}, int {1}Size";
    form.list_argument = "{0}, {1}";
    form.text_value = "(char[]){{{0}}}";  // A solution may write to it.
    form.outer_list = "({2}[]){{{1}}}";
    form.no_answer = "\"\"";
    return form;
  }();
  return kForm;
}

const Form& python_form() {
  static const Form kForm{
      .file = "python",
      .comment = "#",
      .hazard = "coding([:=])",  // It would name the file's encoding.
      .harmless = R"(coding \1)",
      .keywords = "as|def|del|from|global|in|is|lambda|pass|self|with|yield",
      .whole = "int",
      .wide = "int",
      .real = "float",
      .truth = "bool",
      .text = "str",
      .letter = "str",
      .nothing = "None",
      .node = "Optional[{0}]",
      .list = "list[{0}]",
      .method = "def {1}(self, {2}) -> {0}",
      .parameter = "{1}: {0}",
      .yes = "True",
      .no = "False",
      .null = "None",
      .list_value = "[{1}]",
      .node_values = "[{0}]"};
  return kForm;
}

const Form& java_form() {
  static const Form kForm{
      .file = "java",
      .comment = "//",
      .hazard = R"((\\+)u)",  // An odd number of them starts a Unicode escape.
      .harmless = R"(\1\1u)",
      .keywords =
          "boolean|byte|case|char|const|default|do|double|final|float|int|long|"
          "native|new|package|short|switch|this|throws",
      .whole = "int",
      .wide = "long",
      .real = "double",
      .truth = "boolean",
      .text = "String",
      .letter = "char",
      .nothing = "void",
      .node = "{0}",
      .list = "{0}[]",
      .method = "public {0} {1}({2})",
      .null = "null",
      .wide_suffix = "L",
      .outer_list = "new {0} {{{1}}}",
      .no_answer = "null"};
  return kForm;
}

}  // namespace memolab::languages
