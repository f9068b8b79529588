// What LeetCode supplies without being asked. These headers serve nearly every
// solution and compile in half the time of the whole library, which is tried
// if they don't suffice.
#ifndef MEMOLAB_LIBRARY  // Not a pragma, since it is precompiled.
#define MEMOLAB_LIBRARY

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#endif
