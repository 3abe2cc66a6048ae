package aoc.internal.core.shrink;

import aoc.internal.kit.Shrinker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The places in a text that match a pattern, such as its lines, and the ways to cut some of them
 * out.
 */
record Pieces(String text, List<MatchResult> all) {
  static Pieces of(String text, Pattern piece) {
    return new Pieces(text, piece.matcher(text).results().toList());
  }

  /**
   * The text without each block of so many pieces; with a size of 2, pieces 0-1, then 2-3, and so
   * on.
   */
  List<String> withoutBlocks(int size) {
    int blocks = size > 1 && size >= all.size() ? 0 : (all.size() + size - 1) / size;
    return Shrinker.lazily(blocks, block -> without(index -> index / size == block));
  }

  /** The text without any run of neighbouring pieces, the longest runs first. */
  List<String> withoutRuns(int longest) {
    List<int[]> runs = new ArrayList<>();
    for (int size = Math.min(longest, all.size() - 1); size > 1; size--) {
      for (int start = 0; start + size <= all.size(); start++) {
        runs.add(new int[] {start, start + size});
      }
    }
    return Shrinker.lazily(
        runs.size(),
        run -> without(index -> index >= runs.get(run)[0] && index < runs.get(run)[1]));
  }

  /**
   * The text without any two runs of pieces, such as an opening bracket and its closing one. The
   * second is one piece.
   */
  List<String> withoutPairs(int firstSize) {
    int count = all.size();
    return Shrinker.lazily(
        count * count,
        pair ->
            without(
                index ->
                    (index >= pair / count && index < pair / count + firstSize)
                        || index == pair % count));
  }

  String without(IntPredicate isCut) {
    return replacing(index -> isCut.test(index) ? "" : all.get(index).group());
  }

  String replacing(IntFunction<String> replacement) {
    StringBuilder result = new StringBuilder(text.length());
    int copied = 0;
    for (int i = 0; i < all.size(); i++) {
      result.append(text, copied, all.get(i).start()).append(replacement.apply(i));
      copied = all.get(i).end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
