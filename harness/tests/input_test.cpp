#include <random>

#include "harness/base/encoding.hpp"
#include "harness/input/names.hpp"
#include "harness/input/numbers.hpp"
#include "harness/solutions/source.hpp"
#include "harness/tests/support.hpp"
#include "harness/view/table.hpp"

namespace memolab::tests {
namespace {

TEST(Numbers, AreReadAsPeopleTypeThem) {
  for (const char* million :
       {"1000000", "1e6", "1E+06", "1_000_000", "1,000,000", "1'000'000",
        "1 000 000", "1.000.000", "10^6", "10**6", "+1000000", "1000000.00",
        "0.1e7", "1,0e6", " 2^20 - 48576 "}) {
    EXPECT_EQ(parse_count(million), 1000000) << million;
  }
  EXPECT_EQ(parse_count("1e9+7"), 1000000007);
  EXPECT_EQ(parse_count("2^63-1"), std::numeric_limits<std::int64_t>::max());
}

TEST(Numbers, AreRefusedWithTheCause) {
  const std::map<std::string, Words> causes{
      {"is negative", {"-1", "1-2"}},
      {"is too large",
       {"2^63", "1e19", "9^999999999999", std::string(5000, '9')}},
      {"is ambiguous", {"1.000"}},
      {"not a whole number",
       {"", "ten", "1.5", "1,5", "1,0000", "1e", "1e-3", "12abc", "2^",
        "1 2"}}};
  for (const auto& [cause, texts] : causes) {
    for (const std::string& text : texts)
      EXPECT_TRUE(says(refusal_of([&] { parse_count(text); }), cause)) << text;
  }
}

TEST(Numbers, SurviveBeingFormatted) {
  std::mt19937_64 random(2);
  for (int i = 0; i < 500; ++i) {
    const std::uint64_t number = random() >> (1 + random() % 63);
    ASSERT_EQ(parse_count(format_count(number)),
              static_cast<std::int64_t>(number));
  }
}

TEST(Numbers, TakeUnits) {
  EXPECT_DOUBLE_EQ(parse_time("500ms").count(), 0.5);
  EXPECT_EQ(parse_bytes("1.5 GiB"), 1536 * kMiB);
  EXPECT_DOUBLE_EQ(parse_fraction("5%"), 0.05);
  EXPECT_THROW(parse_time("0"), BadInput);
  EXPECT_THROW(parse_fraction("5"), BadInput);
  EXPECT_EQ(format_time(Seconds(0.99999)), "1.00 s");
  EXPECT_EQ(format_bytes(kMiB - 1), "1.00 MiB");
}

TEST(Names, ForgiveCaseAndHyphensAndSuggestTheNearest) {
  EXPECT_EQ(choose_name("Array-Memo", {"hash_memo", "array_memo"}, "variant"),
            1U);
  EXPECT_TRUE(
      says(refusal_of([] {
             choose_name("aray_memo", {"hash_memo", "array_memo"}, "variant");
           }),
           "try: array_memo\n"));
}

TEST(Encoding, EveryFormOfUnicodeGivesTheSameText) {
  const std::string text = "n,total\n4,9\n";
  for (const int width : {2, 4}) {
    for (const bool big_endian : {false, true}) {
      std::string bytes;
      for (const char32_t letter :
           U"\uFEFF" + std::u32string(text.begin(), text.end())) {
        for (int i = 0; i < width; ++i)
          bytes +=
              static_cast<char>(letter >> 8 * (big_endian ? width - 1 - i : i));
      }
      EXPECT_EQ(decode_text(bytes), text);
    }
  }
  EXPECT_EQ(decode_text("\xEF\xBB\xBFn,total\r\n4,9\r"), text);
}

TEST(Encoding, CodeInALegacyCodePageKeepsItsLinesAndSpaces) {
  const TempFolder folder;
  write_file(folder / "a.cpp", "// \x95\\\nint\xA0x;");  // Shift-JIS, and 1252.
  EXPECT_EQ(read_text(folder / "a.cpp"), "// \nint x;");
}

TEST(Encoding, WideTextWithoutAMarkIsRefusedWithTheCause) {
  const TempFolder folder;
  write_file(folder / "a.cpp", std::string("i\0n\0t\0", 6));
  EXPECT_TRUE(says(refusal_of([&] { read_text(folder / "a.cpp"); }),
                   "without a byte-order mark"));
}

TEST(Tables, KeepUsersTextAsText) {
  const view::Table table{
      "",
      {"file"},
      "l",
      {{"=cmd|' /C calc'!A0"}, {" @x,\"y\""}, {"<b>\x1b[2J"}}};
  EXPECT_TRUE(
      says(view::as_csv(table), "\n'=cmd|' /C calc'!A0\n\"' @x,\"\"y\"\"\"\n"));
  EXPECT_TRUE(says(view::as_markdown(table), "=cmd\\|"));
  EXPECT_TRUE(says(view::as_markdown(table), "&lt;b>"));
  EXPECT_TRUE(fits_a_terminal(view::as_text(table)));
}

TEST(Tables, WrapToFitATerminal) {
  std::string wide;
  for (int i = 0; i < 70; ++i) wide += "题";
  EXPECT_TRUE(fits_a_terminal(
      view::as_text({"", {"a", "b"}, "lr", {{wide, std::string(200, 'x')}}})));
}

TEST(Files, AFailedWriteLeavesTheOldContents) {
  const TempFolder folder;
  write_file(folder / "kept.csv", "old");
  // Files may have 512 bytes, so the write fails part of the way through.
  const process::Outcome outcome = process::run(
      {.words = {"sh", "-c", "trap '' XFSZ; exec \"$@\"", "sh",
                 program("memolab"), "report", fixture("formats/run_1.json"),
                 "--out", "kept.csv"},
       .limits = {.file_size = 512},
       .folder = folder.path()});
  EXPECT_TRUE(says(outcome.err, "can't write kept.csv: File too large"));
  EXPECT_EQ(read_file(folder / "kept.csv"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, AreWrittenThroughLinksAndToDevices) {
  const TempFolder folder;
  write_file(folder / "kept", "old");
  EXPECT_THROW(write_file(folder / "kept/below", "new"), CannotWork);
  EXPECT_THROW(write_file("/dev/full", "new"), CannotWork);
  fs::create_symlink("kept", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_EQ(read_file(folder / "kept"), "new");
}

TEST(Units, ARatioHasNoMoreDigitsThanItsErrorSupports) {
  EXPECT_EQ(format_ratio(367987, 0.19), "370,000×");
  EXPECT_EQ(format_ratio(2.43, 0.18), "2.4×");
  EXPECT_EQ(format_ratio(4.31, 0.4), "4×");
  EXPECT_EQ(format_ratio(4.31, 5), "4×");
  EXPECT_EQ(format_ratio(1.0312, 0.02), "1.03×");
  EXPECT_EQ(format_ratio(0.0987, 0.07), "0.10×");
  EXPECT_EQ(format_ratio(77123, 0), "77,100×");
}

}  // namespace
}  // namespace memolab::tests
