// Gives every variant, whatever its game, the same plain functions.
#pragma once

#include <concepts>
#include <string>
#include <utility>

#include "harness/worker/registry.hpp"
#include "variants/can_i_win/rules.hpp"
#include "variants/nim/rules.hpp"

namespace memolab::worker {

template <class Variant>
concept PlaysCanIWin = std::constructible_from<Variant, int, int>;

template <PlaysCanIWin Variant>
void register_solver(std::string id) {
  add_to_registry(
      {std::move(id), Game::kCanIWin, Variant::kLargest,
       [](Input input) {
         return can_i_win::first_player_wins<Variant>(input.size, input.total);
       },
       [](Input input) {
         return can_i_win::winning_moves<Variant>(input.size, input.total);
       },
       []([[maybe_unused]] Input input) -> std::uint64_t {
         if constexpr (requires { Variant::bytes_needed(1, 1); }) {
           return Variant::bytes_needed(input.size, input.total);
         }
         return 0;
       }});
}

template <class Variant>
void register_solver(std::string id) {
  add_to_registry(
      {std::move(id), Game::kNim, Variant::kLargest,
       [](Input input) { return nim::first_player_wins<Variant>(input.size); },
       [](Input input) { return nim::winning_moves<Variant>(input.size); },
       [](Input /*input*/) -> std::uint64_t { return 0; }});
}

}  // namespace memolab::worker
