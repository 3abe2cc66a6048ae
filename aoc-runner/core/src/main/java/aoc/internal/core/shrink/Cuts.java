package aoc.internal.core.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ways to make a puzzle input simpler, as the passes of a {@link Shrinker}. They know no
 * puzzle: most cuts give an invalid input, and it is the other engine that says so.
 */
final class Cuts {
  private static final Pattern PARAGRAPH = Pattern.compile("(?:[^\\n]++\\n)++\\n*");
  private static final Pattern LINE = Pattern.compile("[^\\n]*\\n");
  private static final Pattern CHARACTER = Pattern.compile("[^\\n]");

  /**
   * A field goes with the separator after it or, as the last in a list must, with the one before
   * it. The look-behinds keep a long line without separators from being scanned again from every
   * place.
   */
  private static final List<Pattern> FIELDS =
      Stream.of(
              "(?:\\G|(?<![^,;:\\n]))[^,;:\\n]++[,;] ?",
              "[,;][^,;.\\n]++",
              "[^ \\t,;\\n]++[ \\t,;]*",
              "(?<![ \\t,;])[ \\t,;]++[^ \\t,;\\n]++")
          .map(Pattern::compile)
          .toList();

  private static final int LARGEST_BLOCK = 1 << 22;

  /** A pass with more blocks than this waits until cheaper ones have done what they can. */
  private static final int FEW_BLOCKS = 64;

  private static final int MANY_BLOCKS = 4000;

  /** Trying every pair of pieces takes their number squared. */
  private static final int MOST_PAIRED = 160;

  private static final int SHORT_RUN = 6;

  private Cuts() {}

  static List<List<Function<String, List<String>>>> tiers() {
    List<Function<String, List<String>>> coarse = new ArrayList<>();
    coarse.addAll(blocks(PARAGRAPH, MANY_BLOCKS));
    coarse.addAll(blocks(LINE, FEW_BLOCKS));
    coarse.addAll(bySize(Columns::withoutColumns));
    coarse.addAll(bySize(Columns::withoutRowsAndColumns));
    coarse.addAll(blocks(LINE, MANY_BLOCKS));

    List<Function<String, List<String>>> fine = new ArrayList<>();
    fine.add(text -> Pieces.of(text, LINE).withoutRuns(SHORT_RUN));
    fine.add(Tokens::withoutNames);
    fine.add(Columns::withoutField);
    FIELDS.forEach(field -> fine.addAll(blocks(field, MANY_BLOCKS)));
    fine.addAll(blocks(CHARACTER, FEW_BLOCKS));

    List<Function<String, List<String>>> patient = new ArrayList<>();
    patient.add(text -> few(text, LINE).withoutRuns(MOST_PAIRED));
    patient.add(Tokens::withGrafts);
    patient.addAll(bySize(Columns::withPlainerCells));
    patient.add(Tokens::withSmallerNumbers);
    patient.add(Tokens::withSmallerNumbersEverywhere);
    patient.addAll(blocks(CHARACTER, MANY_BLOCKS));
    IntStream.rangeClosed(1, 3)
        .forEach(size -> patient.add(text -> few(text, LINE).withoutPairs(size)));
    FIELDS.forEach(field -> patient.add(text -> few(text, field).withoutRuns(SHORT_RUN)));
    patient.add(text -> few(text, CHARACTER).withoutRuns(MOST_PAIRED));
    patient.add(text -> few(text, CHARACTER).withoutPairs(1));
    return List.of(coarse, fine, patient, List.of(Tokens::withShorterNames));
  }

  private static List<Function<String, List<String>>> blocks(Pattern piece, int mostBlocks) {
    return bySize(
        (text, size) -> {
          Pieces pieces =
              size > text.length() ? new Pieces(text, List.of()) : Pieces.of(text, piece);
          return pieces.all().size() / size > mostBlocks ? List.of() : pieces.withoutBlocks(size);
        });
  }

  /**
   * One pass for each size from the largest down to 1. Sizes such as 12, 6 and 3 keep records of
   * three lines whole.
   */
  private static List<Function<String, List<String>>> bySize(
      BiFunction<String, Integer, List<String>> cut) {
    return IntStream.iterate(LARGEST_BLOCK, size -> size > 0, size -> size / 2)
        .flatMap(size -> size > 2 ? IntStream.of(size, size / 4 * 3) : IntStream.of(size))
        .<Function<String, List<String>>>mapToObj(size -> text -> cut.apply(text, size))
        .toList();
  }

  private static Pieces few(String text, Pattern piece) {
    Pieces pieces = Pieces.of(text, piece);
    return pieces.all().size() > MOST_PAIRED ? new Pieces(text, List.of()) : pieces;
  }
}
