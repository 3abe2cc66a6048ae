package aoc.internal.programs.language;

import static java.util.stream.Collectors.joining;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * TypeScript, run by Node with the loader {@code tsx}, which drops the types unchecked and knows
 * every style of import. A day that uses the API of Deno or Bun is run by that.
 */
final class TypeScript implements Language {
  private static final String LOADER = "/node_modules/tsx/dist/loader.mjs";

  @Override
  public Looks looks() {
    return new Looks(
        "TypeScript",
        "node with tsx, which npm gets; or deno or bun",
        "(?<!\\.d\\.)[mc]?ts",
        JavaScript.ENTRY_POINT,
        JavaScript.ARGUMENTS);
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    Recipe runner = runner(day, entry);
    List<String> command = new ArrayList<>(runner.words(Setting.COMMAND));
    command.add(day.named(entry));
    return List.of(runner.with(Setting.COMMAND, command));
  }

  @Override
  public List<Call> calls(DayFile day) {
    return JavaScript.exportedBy(day).untypedCalls(runner(day, day.path()));
  }

  private static Recipe runner(DayFile day, String entry) {
    String code =
        day.imports().of(List.of(day.path(), entry)).stream()
            .map(day.tree()::code)
            .collect(joining());
    if (code.contains("Deno.")) {
      return day.recipe()
          .with(Setting.COMMAND, List.of("deno", "run", "--allow-read", "--allow-env"));
    }
    List<List<String>> steps = new ArrayList<>(Npm.installation(day, entry).stream().toList());
    if (code.contains("Bun.")) {
      return day.recipe().with(Setting.BUILD, steps).with(Setting.COMMAND, List.of("bun"));
    }
    // A project's own is linked into the copy, with its other packages.
    boolean hasItsOwn =
        steps.isEmpty()
            && day.tree().all().contains("package.json")
            && Files.exists(Path.of(day.tree().root() + LOADER));
    if (!hasItsOwn) {
      steps.add(Npm.install("--prefix=.tools", "--no-save", "tsx@4"));
    }
    String loader = hasItsOwn ? "tsx" : "file://{build}/.tools" + LOADER;
    return day.recipe()
        .with(Setting.BUILD, steps)
        .with(Setting.COMMAND, List.of("node", "--import", loader));
  }
}
