package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import java.util.List;

/** C. */
final class PlainC implements Language {
  @Override
  public Looks looks() {
    return new Looks("C", "cc, or cmake", "c", CFamily.ENTRY_POINT, CFamily.ARGUMENTS);
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    return new CFamily(looks(), List.of("cc", "-O2"), "-lm").programs(day, entry);
  }

  @Override
  public List<Call> calls(DayFile day) {
    return List.of();
  }
}
