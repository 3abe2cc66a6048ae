package aoc.internal.core.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that another process needs in order to rebuild the same catalog. Paths are absolute.
 *
 * @param scope the puzzles whose bundled days are loaded; loading all would slow every start
 */
public record Setup(
    Path home, String profile, List<Path> plugins, Optional<Path> workspace, Scope scope) {
  public Setup narrowedTo(Scope puzzles) {
    return new Setup(home, profile, plugins, workspace, puzzles);
  }

  public Setup withoutUsersCode() {
    return new Setup(home, profile, List.of(), Optional.empty(), scope);
  }

  /** This setup as process arguments. */
  public List<String> toArguments() {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                home.toString(),
                profile,
                workspace.map(Path::toString).orElse("-"),
                "" + scope.year(),
                "" + scope.day(),
                "" + scope.lastDay()));
    plugins.forEach(plugin -> arguments.add(plugin.toString()));
    return arguments;
  }

  /** The reverse of {@link #toArguments}. */
  public static Setup fromArguments(List<String> arguments) {
    return new Setup(
        Path.of(arguments.get(0)),
        arguments.get(1),
        arguments.stream().skip(6).map(Path::of).toList(),
        Optional.of(arguments.get(2)).filter(path -> !path.equals("-")).map(Path::of),
        new Scope(
            Integer.parseInt(arguments.get(3)),
            Integer.parseInt(arguments.get(4)),
            Integer.parseInt(arguments.get(5))));
  }
}
