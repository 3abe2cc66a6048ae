package aoc.internal.store;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Files that never reach the disk. A map holds them, under names such as "examples/2020/17.tsv".
 */
final class Memory implements Medium {
  private final Path home;
  private final SortedMap<String, byte[]> files;

  Memory(Path home, SortedMap<String, byte[]> files) {
    this.home = home;
    this.files = files;
  }

  @Override
  public Optional<byte[]> bytes(Path file, int limit) {
    return Optional.ofNullable(files.get(nameOf(file)));
  }

  @Override
  public void write(Path file, byte[] bytes) {
    files.put(nameOf(file), bytes);
  }

  @Override
  public void delete(Path file) {
    files.remove(nameOf(file));
  }

  @Override
  public boolean exists(Path file) {
    return files.containsKey(nameOf(file));
  }

  @Override
  public boolean isFolder(Path folder) {
    return namesUnder(folder).findAny().isPresent();
  }

  @Override
  public List<String> names(Path folder) {
    return namesUnder(folder).map(name -> name.split("/", -1)[0]).distinct().sorted().toList();
  }

  @Override
  public <T> T locked(Supplier<T> action) {
    return action.get();
  }

  private Stream<String> namesUnder(Path folder) {
    String start = nameOf(folder) + "/";
    return files.tailMap(start).keySet().stream()
        .takeWhile(name -> name.startsWith(start))
        .map(name -> name.substring(start.length()));
  }

  private String nameOf(Path file) {
    return StreamSupport.stream(home.relativize(file).spliterator(), /* parallel= */ false)
        .map(Path::toString)
        .collect(joining("/"));
  }
}
