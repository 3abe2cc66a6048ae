package aoc.internal.core.workspace;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.Problem;
import aoc.internal.kit.Installation;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.FileTrees;
import aoc.internal.store.Hashes;
import aoc.internal.store.Rows;
import aoc.internal.store.StoreException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Keeps a workspace's compiled classes, and its compile errors, in a folder named by the hash of
 * all that went in. A build appears by one rename, so processes can share the cache without a lock.
 */
final class BuildCache {
  /** Older builds stay a while, since a running process may still load classes from one. */
  private static final int BUILDS_KEPT = 8;

  private final Path root;
  private final List<String> options;
  private final Map<String, String> sources = new TreeMap<>();
  private final Map<String, String> unreadable = new TreeMap<>();
  private final List<Path> classPath = new ArrayList<>();

  BuildCache(Path root, List<Path> files, List<Path> libraries, List<String> options)
      throws IOException {
    this.options = options;
    this.root = root;
    for (Path file : files) {
      String name = root.relativize(file).toString();
      try {
        sources.put(
            name,
            TextFile.decode(UserFiles.bytes(file.toString(), InputStream.nullInputStream()))
                .text());
      } catch (BadInputException e) {
        unreadable.put(name, e.getMessage());
      }
    }
    classPath.addAll(Installation.interfaceClassPath());
    classPath.addAll(libraries);
  }

  /** The folder of classes, compiled now if need be. Each file that failed is a problem. */
  Path classes(Consumer<Problem> problems) throws IOException {
    String tools = toolsFingerprint();
    Path build = cacheFolder().resolve(tools + "-" + Hashes.of(sourcesText()).substring(0, 16));
    if (!Files.isDirectory(build)) {
      compileInto(build, tools);
    }
    unreadable.forEach(
        (file, why) -> problems.accept(new Problem(Plugin.WORKSPACE, file + ": " + why)));
    errorsOf(build)
        .read(
            cells ->
                new Problem(
                    Plugin.WORKSPACE,
                    cells.get(0) + " does not compile",
                    puzzleOf(cells.get(0)),
                    cells.get(1)))
        .forEach(problems);
    return build;
  }

  private void compileInto(Path build, String tools) throws IOException {
    Path cache = requireNonNull(build.getParent());
    Path draft = Files.createTempDirectory(cache, "draft");
    try {
      BuildIndex index = carryOver(cache, tools, draft);
      Map<String, String> stale = new TreeMap<>(sources);
      stale.keySet().removeAll(index.entries().keySet());
      SourceCompiler compiler =
          new SourceCompiler(
              stale, Stream.concat(Stream.of(draft), classPath.stream()).toList(), options);
      Map<String, String> errors = compiler.compile(draft);
      compiler
          .classesByFile()
          .forEach(
              (file, classes) ->
                  index
                      .entries()
                      .put(
                          file,
                          new BuildIndex.Entry(
                              Hashes.of(sources.getOrDefault(file, "")), classes)));
      index.write();
      errorsOf(draft)
          .write(
              errors.entrySet().stream()
                  .map(error -> List.of(error.getKey(), error.getValue()))
                  .toList());
      Files.move(draft, build, StandardCopyOption.ATOMIC_MOVE);
    } catch (FileSystemException e) {
      if (!Files.isDirectory(build)) { // Otherwise another process finished the same build first.
        throw e;
      }
    } finally {
      FileTrees.delete(draft);
    }
    try (Stream<Path> builds = Files.list(cache)) {
      for (Path old :
          builds
              .sorted(Comparator.comparingLong(path -> -path.toFile().lastModified()))
              .skip(BUILDS_KEPT)
              .toList()) {
        FileTrees.delete(old);
      }
    }
  }

  /** Starts from the latest build by the same tools, if there is one and it is whole. */
  private BuildIndex carryOver(Path cache, String tools, Path draft) throws IOException {
    try (Stream<Path> builds = Files.list(cache)) {
      Optional<Path> latest =
          builds
              .filter(path -> ("" + path.getFileName()).startsWith(tools))
              .max(Comparator.comparingLong(path -> path.toFile().lastModified()));
      if (latest.isPresent()) {
        return BuildIndex.read(latest.get()).carryOver(sources, draft);
      }
    } catch (IOException | StoreException e) {
      FileTrees.delete(draft);
      Files.createDirectory(draft);
    }
    return new BuildIndex(draft, new HashMap<>());
  }

  private Path cacheFolder() throws IOException {
    try {
      Path cache = OwnFolder.make(root, "classes");
      if (Files.isWritable(cache)) {
        return cache;
      }
    } catch (IOException e) {
      // A read-only workspace still runs, without the cache.
    }
    return Files.createTempDirectory("aoc-classes");
  }

  private String sourcesText() {
    StringJoiner all = new StringJoiner("\0");
    sources.forEach((name, text) -> all.add(name).add(text));
    return all.toString();
  }

  private String toolsFingerprint() throws IOException {
    StringJoiner all =
        new StringJoiner("\0").add(Runtime.version().toString()).add(options.toString());
    for (Path entry : classPath) {
      all.add(entry.toString())
          .add(Files.getLastModifiedTime(entry).toMillis() + " " + Files.size(entry));
    }
    return Hashes.of(all.toString()).substring(0, 8);
  }

  /** A file that does not compile cannot be asked for its puzzle, but usually spells it out. */
  private Optional<PuzzleId> puzzleOf(String file) {
    return Problem.guessPuzzle(sources.getOrDefault(file, ""), file);
  }

  private static Rows errorsOf(Path build) {
    return new Rows(build.resolve("errors.tsv"), "file", "errors");
  }
}
