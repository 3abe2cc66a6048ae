package aoc.internal.store;

import aoc.api.Part;
import java.util.List;
import java.util.Locale;

/** The answer to one part for the input whose canonical text has this hash. */
public record KnownAnswer(Part part, String hash, Standing standing, String value) {
  /** How far an answer can be trusted. */
  public enum Standing {
    /** The site accepted it, or the user vouched for it. */
    CONFIRMED,
    /** The engines gave it. */
    RECORDED,
    /** Replaced or removed: kept, but it judges nothing. */
    REPLACED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static KnownAnswer parse(List<String> cells) {
    if (cells.get(1).length() != 64 || cells.get(3).isBlank()) {
      throw new IllegalArgumentException("no hash or no value");
    }
    return new KnownAnswer(
        Part.of(Integer.parseInt(cells.get(0))),
        cells.get(1),
        Standing.valueOf(cells.get(2).toUpperCase(Locale.ROOT)),
        cells.get(3));
  }

  List<String> cells() {
    return List.of("" + part.number(), hash, standing.toString(), value);
  }

  KnownAnswer with(Standing other) {
    return new KnownAnswer(part, hash, other, value);
  }
}
