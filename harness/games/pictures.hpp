// Who wins each game, for the close of the lesson and for the report.
#pragma once

#include "harness/base/json.hpp"

namespace memolab::games {

Json pictures_json();
Json formula_section();  // As report/web/report.js lays it out.

}  // namespace memolab::games
