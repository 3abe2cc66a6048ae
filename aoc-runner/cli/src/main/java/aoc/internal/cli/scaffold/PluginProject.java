package aoc.internal.cli.scaffold;

import aoc.api.BadInputException;
import aoc.internal.kit.Installation;
import aoc.internal.store.FileTrees;
import aoc.internal.store.InstalledPlugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A Maven project for a plugin. It carries the interface jars as a file repository, so it builds
 * anywhere.
 */
record PluginProject(Path folder, boolean cubeEngine) {
  void write() throws IOException {
    if (Files.exists(folder) && !isEmptyFolder()) {
      throw new BadInputException(
          folder + " already exists and is not an empty folder; nothing was written");
    }
    Path repository = Installation.folder().resolve("repository");
    // A day's package names its year, so it leaves out the plugin's name, which may hold another.
    String javaPackage = cubeEngine ? "plugin_" + name().replace('-', '_') : "year2021";
    String className = cubeEngine ? "MyEngine" : "Day01";
    Templates templates =
        new Templates(
            Map.of(
                "name",
                name(),
                "package",
                javaPackage,
                "class",
                className,
                "version",
                Installation.version(),
                "modules",
                cubeEngine ? "aoc-day17" : "aoc",
                "steps",
                String.join("\n", steps())));
    templates.create(folder.resolve("pom.xml"), "pom.xml");
    templates.create(folder.resolve("README.md"), "README.md");
    templates.create(folder.resolve(".gitignore"), "ignore-target");
    templates.create(
        folder.resolve("src/main/java/" + javaPackage + "/" + className + ".java"),
        className + ".java");
    templates.create(
        folder.resolve("src/test/java/" + javaPackage + "/" + className + "Test.java"),
        className + "Test.java");
    templates.create(
        folder.resolve(
            "src/main/resources/META-INF/services/"
                + (cubeEngine ? "aoc.day17.api.CubeEngine" : "aoc.toolkit.Day")),
        "service");
    FileTrees.copy(repository, folder.resolve("repository"));
  }

  /** What to type in the project's folder. */
  List<String> steps() {
    String jar = "target/" + name() + ".jar";
    return List.of(
        "mvn verify",
        "aoc verify " + (cubeEngine ? "2020 17" : "2021 1") + " --plugin " + jar,
        "aoc plugin add " + jar);
  }

  private String name() {
    return InstalledPlugins.nameOf(folder);
  }

  private boolean isEmptyFolder() {
    String[] entries = folder.toFile().list();
    return entries != null && entries.length == 0;
  }
}
