package aoc.toolkit;

import aoc.api.Input;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The results of {@link Day#shared} for the latest input. Only copies of them leave. */
final class SharedWork {
  private record Kept(String text, Map<String, String> parameters, Object result) {}

  private final Map<Integer, Kept> byPiece = new ConcurrentHashMap<>();

  @SuppressWarnings("unchecked") // A piece is always the same function, so its result has one type.
  <T> T result(int piece, Input input, Function<Input, T> work) {
    Kept kept = byPiece.get(piece);
    if (kept != null
        && kept.text().equals(input.text())
        && kept.parameters().equals(input.parameters())) {
      return (T) DeepCopy.of(kept.result()).orElseThrow();
    }
    T result = work.apply(input);
    Optional<Object> copy = DeepCopy.of(result);
    if (copy.isEmpty()) {
      return result;
    }
    byPiece.put(piece, new Kept(input.text(), input.parameters(), result));
    return (T) copy.get();
  }
}
