package aoc.internal.life.explore;

import aoc.api.BadInputException;
import java.util.function.Supplier;

/** A refusal that one field of the page can mend. The page outlines that field. */
final class FieldRefusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String field;

  private FieldRefusal(String field, BadInputException cause) {
    super(cause.getMessage(), cause);
    this.field = field;
  }

  /** Does some work, and blames any refusal on the field with this id. */
  static <T> T blaming(String field, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      throw new FieldRefusal(field, e);
    }
  }

  String field() {
    return field;
  }
}
