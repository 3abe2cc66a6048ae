package aoc.internal.programs;

import static java.util.Objects.requireNonNull;

import aoc.internal.core.catalog.ProgramException;
import aoc.internal.store.FileTrees;
import aoc.internal.store.Hashes;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Builds, kept in a {@link BuildHome}. Each is a folder that starts as a copy of the sources. Its
 * name says which commands made it and from which sources, so a change to either gives a new one.
 */
final class Builds {
  private static final Duration LIMIT = Duration.ofMinutes(10);
  private static final String DONE = ".built";
  private static final int NAME_LENGTH = 12;

  /** These only download, to the user's own caches, and run none of the project's code. */
  private static final Pattern DOWNLOAD =
      Pattern.compile(
          "cargo fetch.*|go (-C .* )?(mod download|list -deps .*)|npm (install|ci) .*--ignore-scripts.*");

  /** CMake downloads while it configures. It compiles, and may run a day, only in a later step. */
  private static final Pattern CONFIGURE = Pattern.compile("cmake -S .*");

  /** Other compilers give the place on the line of the error. */
  private static final Pattern RUST_PLACE = Pattern.compile("^ *--> ");

  /**
   * What to build.
   *
   * @param files the user's, to be copied
   * @param additions the texts of further files, or of ones that replace a copy
   */
  record Plan(List<List<String>> steps, List<String> files, Map<String, String> additions) {}

  private final SourceTree tree;
  private final Guard guard;
  private final BuildHome home;

  /** Kept only while this process lives: the cause may be a missing tool, and not the sources. */
  private final Map<Path, String> failures = new HashMap<>();

  Builds(SourceTree tree, Guard guard) {
    this.tree = tree;
    this.guard = guard;
    this.home = new BuildHome(tree.root(), guard.isOn());
  }

  boolean has(Plan plan) {
    return Files.exists(folderOf(plan).resolve(DONE));
  }

  /**
   * The folder in which the steps have run.
   *
   * @throws ProgramException if one of them fails
   */
  Path get(Plan plan) throws IOException {
    Path folder = folderOf(plan);
    if (!failures.containsKey(folder) && !has(plan)) {
      try (FileChannel lock = home.openLock()) {
        lock.lock();
        if (!has(plan)) {
          FileTrees.delete(requireNonNull(folder.getParent()));
          build(plan, folder);
        }
      }
    }
    String failure = failures.get(folder);
    if (failure != null) {
      throw new ProgramException(failure);
    }
    return folder;
  }

  /**
   * Builds in a scratch copy that holds an input, once {@link #get} has downloaded the libraries.
   *
   * @throws ProgramException if a step fails
   */
  void repeatIn(Scratch copy, Plan plan) throws IOException {
    try (FileChannel lock = home.openLock()) {
      lock.lock();
      // Cargo goes by dates, and its last build may have been of another copy, with another input.
      FileTime now = FileTime.from(Instant.now());
      for (String file : plan.files()) {
        Files.setLastModifiedTime(copy.root().resolve(file), now);
      }
      for (List<String> step : plan.steps()) {
        if (!onlyDownloads(step)) {
          ProcessBuilder builder = process(step, copy.root(), copy.products());
          builder.environment().putIfAbsent("CARGO_INCREMENTAL", "1");
          guard.confine(builder, List.of(copy.top(), cache()), /* network= */ false);
          check(Capture.run(builder, copy.top(), LIMIT, line -> {}));
        }
      }
    }
  }

  private void build(Plan plan, Path folder) throws IOException {
    Files.createDirectories(folder);
    // The copy that the program will run in is not known yet, but it will be its working folder.
    UnaryOperator<String> redirect = guard.redirectingTo(".");
    for (String file : plan.files()) {
      tree.copy(file, folder, redirect);
    }
    SourceTree.write(plan.additions(), folder, redirect);
    try {
      for (List<String> step : plan.steps()) {
        ProcessBuilder builder = process(step, folder, folder);
        if (!onlyDownloads(step)) {
          boolean network = CONFIGURE.matcher(String.join(" ", step)).matches();
          if (network && guard.isOn()) {
            Secrets.moveHome(builder.environment(), cache());
          }
          guard.confine(builder, List.of(cache(), folder), network);
        }
        check(Capture.run(builder, folder, LIMIT, line -> {}));
      }
      Files.createFile(folder.resolve(DONE));
    } catch (ProgramException e) {
      failures.put(folder, "" + e.getMessage());
      FileTrees.delete(folder);
    }
  }

  private ProcessBuilder process(List<String> step, Path sources, Path products) {
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(step)).directory(sources.toFile());
    builder.command().replaceAll(word -> word.replace("{build}", products.toString()));
    Python.adapt(builder);
    Secrets.removeFrom(builder.environment());
    builder.environment().remove("PWD");
    builder.environment().put("GOCACHE", cache().resolve("go").toString());
    builder.environment().put("CARGO_BUILD_BUILD_DIR", cache().resolve("cargo").toString());
    return builder;
  }

  private static boolean onlyDownloads(List<String> step) {
    return DOWNLOAD.matcher(String.join(" ", step)).matches();
  }

  private static void check(Printed printed) {
    if (!printed.succeeded()) {
      throw new ProgramException(
          "the build failed: "
              + printed.complaint().orElse(printed.failure())
              + printed.firstLineWith(RUST_PLACE).map(line -> " " + line).orElse(""));
    }
  }

  /** Where Go and Cargo keep compiled libraries, so that all days share them. */
  private Path cache() {
    return home.folder().resolve("cache");
  }

  private Path folderOf(Plan plan) {
    List<Object> what = List.of(tree.stamp(plan.files()), plan.additions());
    return home.folder()
        .resolve(Hashes.of(plan.steps().toString()).substring(0, NAME_LENGTH))
        .resolve(Hashes.of(what.toString()).substring(0, NAME_LENGTH));
  }
}
