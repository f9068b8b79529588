#include "harness/cli/cli.hpp"

int main(int argc, char** argv) { return memolab::cli::run(argc, argv); }
