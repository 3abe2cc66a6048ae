package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Scratch;
import aoc.internal.programs.Setting;
import aoc.internal.programs.language.Unsupported;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The days that are written only in languages that cannot be adopted. */
final class OtherLanguages {
  private OtherLanguages() {}

  /** Names each language, with an entry for {@code aoc.toml} to start from; or says nothing. */
  static String advice(SortedMap<PuzzleId, String> files) {
    Map<String, List<Finding>> byLanguage = new TreeMap<>();
    files.forEach(
        (puzzle, file) -> {
          Unsupported language = Unsupported.of(file).orElseThrow();
          for (Part part : puzzle.parts()) {
            Recipe recipe =
                Recipe.DEFAULT
                    .with(Setting.FILES, file)
                    .with(Setting.COMMAND, language.command())
                    .with(Setting.INPUT, List.of(Scratch.STDIN, "input.txt"))
                    .with(Setting.LINE, part.number() - 1L - puzzle.parts().size());
            byLanguage
                .computeIfAbsent(language.name(), name -> new ArrayList<>())
                .add(Finding.adopted(puzzle, part, recipe, ""));
          }
        });
    StringBuilder advice = new StringBuilder();
    byLanguage.forEach(
        (name, parts) -> {
          String engine = name.toLowerCase(Locale.ROOT).replace("#", "sharp");
          advice.append(
              """
              %s is in %s, which adopt does not know. Such days run from an entry in aoc.toml.
              Start from this one, for days that print both answers last, and set 'input' to the file that they read:
              %s
              """
                  .formatted(
                      parts.get(0).recipe().orElseThrow().text(Setting.FILES),
                      name,
                      ManifestText.entries(engine, parts)));
        });
    return advice.toString();
  }
}
