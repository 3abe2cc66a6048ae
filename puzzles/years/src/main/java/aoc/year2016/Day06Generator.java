package aoc.year2016;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Messages of eight letters. In each column all letters come equally often, except that one copy of
 * one letter is changed to another. So just one is the most common, and just one the least.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final int LENGTH = 8;

  @Override
  public String generate(Choices choices) {
    int letters = Math.min(Names.LOWER.length(), choices.side(2, Names.LOWER.length()));
    int copies = choices.side(2, choices.between(21, 24));
    List<String> columns = choices.list(LENGTH, () -> column(choices, letters, copies));
    return CharGrid.of(columns).transposed().toString();
  }

  private static String column(Choices choices, int letters, int copies) {
    List<String> alphabet = choices.shuffled(List.of(Names.LOWER.split(""))).subList(0, letters);
    List<String> column = new ArrayList<>();
    Collections.nCopies(copies, alphabet).forEach(column::addAll);
    column.set(0, alphabet.get(1));
    return String.join("", choices.shuffled(column));
  }
}
