package aoc.internal.core.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that another process needs in order to rebuild the same catalog. Paths are absolute. */
public record Setup(Path home, String profile, List<Path> plugins, Optional<Path> workspace) {
  public Setup withoutUsersCode() {
    return new Setup(home, profile, List.of(), Optional.empty());
  }

  /** This setup as process arguments. */
  public List<String> toArguments() {
    List<String> arguments =
        new ArrayList<>(
            List.of(home.toString(), profile, workspace.map(Path::toString).orElse("-")));
    plugins.forEach(plugin -> arguments.add(plugin.toString()));
    return arguments;
  }

  /** The reverse of {@link #toArguments}. */
  public static Setup fromArguments(List<String> arguments) {
    return new Setup(
        Path.of(arguments.get(0)),
        arguments.get(1),
        arguments.stream().skip(3).map(Path::of).toList(),
        Optional.of(arguments.get(2)).filter(path -> !path.equals("-")).map(Path::of));
  }
}
