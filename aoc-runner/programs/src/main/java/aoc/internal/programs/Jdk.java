package aoc.internal.programs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JDK on this machine, and its version, such as 21. */
record Jdk(Path home, int version) {
  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");
  private static final List<String> USUAL_FOLDERS =
      List.of(
          "/usr/lib/jvm",
          "/usr/java",
          "/opt/java",
          "/Library/Java/JavaVirtualMachines",
          "~/Library/Java/JavaVirtualMachines",
          "~/.sdkman/candidates/java",
          "~/.jdks",
          "~/.gradle/jdks",
          "C:/Program Files/Java",
          "C:/Program Files/Eclipse Adoptium");

  /** The one that runs this program, and one of each newer version; the oldest first. */
  static List<Jdk> installed() {
    List<File> homes = new ArrayList<>(List.of(new File(System.getProperty("java.home"))));
    System.getenv()
        .forEach(
            (name, value) -> {
              if (name.startsWith("JAVA_HOME")) {
                homes.add(new File(value));
              }
            });
    for (String folder : USUAL_FOLDERS) {
      File[] children = new File(folder.replace("~", System.getProperty("user.home"))).listFiles();
      for (File child : children == null ? new File[0] : children) {
        homes.addAll(List.of(child, new File(child, "Contents/Home")));
      }
    }
    SortedMap<Integer, Jdk> byVersion = new TreeMap<>();
    homes.forEach(
        home -> at(home.toPath()).ifPresent(jdk -> byVersion.putIfAbsent(jdk.version(), jdk)));
    return List.copyOf(byVersion.tailMap(Runtime.version().feature()).values());
  }

  private static Optional<Jdk> at(Path home) {
    try {
      Matcher version = VERSION.matcher(Files.readString(home.resolve("release"), ISO_8859_1));
      boolean compiles =
          Files.exists(home.resolve("bin/javac")) || Files.exists(home.resolve("bin/javac.exe"));
      return compiles && version.find()
          ? Optional.of(new Jdk(home, Integer.parseInt(version.group(1))))
          : Optional.empty();
    } catch (IOException noJdk) {
      return Optional.empty();
    }
  }

  String tool(String name) {
    return home.resolve("bin").resolve(name).toString();
  }
}
