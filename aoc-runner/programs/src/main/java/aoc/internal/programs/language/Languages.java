package aoc.internal.programs.language;

import aoc.internal.programs.SourceTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages whose days can be adopted. Some remember what they have learnt of a tree. */
public final class Languages {
  private final Map<Pattern, Language> byFileName = new LinkedHashMap<>();

  public Languages(SourceTree tree) {
    JvmProject jvm = new JvmProject(tree);
    Stream.of(
            new Java(jvm),
            new Kotlin(jvm),
            new Python(),
            new JavaScript(),
            new TypeScript(),
            new Rust(),
            new Go(),
            new PlainC(),
            new Cpp())
        .forEach(
            each ->
                byFileName.put(Pattern.compile(".*\\.(" + each.looks().extensions() + ")"), each));
  }

  public Optional<Language> of(String file) {
    return byFileName.entrySet().stream()
        .filter(each -> each.getKey().matcher(file).matches())
        .map(Map.Entry::getValue)
        .findFirst();
  }

  public List<String> names() {
    return byFileName.values().stream().map(each -> each.looks().name()).toList();
  }
}
