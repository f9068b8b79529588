// What can be altered about a map, worked out from its type.
#pragma once

namespace memolab::catalog {

// Has no Type if one of the map's template parameters is not a type.
template <class Table, class Hash>
struct WithHash {};

template <template <class...> class Map, class Key, class Value, class... Rest,
          class Hash>
struct WithHash<Map<Key, Value, Rest...>, Hash> {
  using Type = Map<Key, Value, Hash>;
};

template <class Table>
concept TakesAHash = requires(Table table) {
  typename WithHash<Table, decltype(table.hash_function())>::Type;
};

template <class Table>
concept Reserves = requires(Table table) {
  table.reserve(1);
};

}  // namespace memolab::catalog
