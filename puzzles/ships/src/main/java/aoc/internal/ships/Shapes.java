package aoc.internal.ships;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.Input;
import aoc.internal.kit.UserFiles;
import aoc.internal.patterns.LiveCells;
import aoc.internal.patterns.Pattern;
import aoc.internal.patterns.PatternFile;
import aoc.internal.patterns.Rle;
import aoc.internal.patterns.RuleText;
import aoc.ships.api.Rule;
import aoc.ships.api.Shape;
import java.util.Optional;

/** Shapes to and from pattern files. */
final class Shapes {
  private Shapes() {}

  /** A user's pattern, and the rule that its file names. */
  record Loaded(Shape shape, Optional<String> ruleText, String source) {
    /** The file's rule, or else Life. Asked only if no other is given, since it may be refused. */
    Rule rule() {
      try {
        return ruleText.map(Shapes::rule).orElse(Rule.LIFE);
      } catch (BadInputException e) {
        throw e.in(source);
      }
    }
  }

  static Loaded load(String name, Context context) {
    PatternFile file = PatternFile.load(name, context);
    if (file.pattern().population() == 0) {
      throw new BadInputException("the pattern has no live cells").in(UserFiles.label(name));
    }
    return new Loaded(of(file.pattern()), file.rule(), UserFiles.label(name));
  }

  /** A rule in any spelling. */
  static Rule rule(String text) {
    return Rule.parse(RuleText.birthFirst(text));
  }

  static Pattern pattern(Shape shape) {
    LiveCells cells = new LiveCells();
    for (int i = 0; i < shape.population(); i++) {
      cells.add(shape.x(i), shape.y(i));
    }
    return cells.pattern();
  }

  static Shape fromRle(String text) {
    return of(Rle.read(Input.of(text)).pattern());
  }

  static String rle(Shape shape, Rule rule) {
    return Rle.write(pattern(shape), rule.toString());
  }

  private static Shape of(Pattern pattern) {
    Shape.Builder cells = new Shape.Builder();
    for (int y = 0; y < pattern.height(); y++) {
      for (int x = 0; x < pattern.width(); x++) {
        if (pattern.alive(x, y)) {
          cells.add(x, y);
        }
      }
    }
    return cells.build().atOrigin();
  }
}
