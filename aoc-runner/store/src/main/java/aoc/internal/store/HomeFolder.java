package aoc.internal.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A store's folder on the disk, which several processes may share. */
final class HomeFolder implements Medium {
  /** A file whose presence says that the {@link Upgrade} is done. */
  private static final String UPGRADED = "upgraded";

  private final Path home;
  private boolean tidied;

  HomeFolder(Path home) {
    this.home = home;
  }

  /** Readers see an old store as the upgrade will leave it. */
  @Override
  public Optional<byte[]> bytes(Path file, int limit) {
    return exists(home.resolve(UPGRADED))
        ? Disk.bytes(file, limit)
        : Disk.bytes(file, limit).map(bytes -> Upgrade.convert(file, bytes));
  }

  @Override
  public void write(Path file, byte[] bytes) {
    Disk.write(file, bytes);
  }

  @Override
  public void delete(Path file) {
    Disk.delete(file);
  }

  @Override
  public boolean exists(Path file) {
    return Files.exists(file);
  }

  @Override
  public boolean isFolder(Path folder) {
    return Files.isDirectory(folder);
  }

  @Override
  public List<String> names(Path folder) {
    return Disk.names(folder);
  }

  @Override
  public <T> T locked(Supplier<T> action) {
    return Locks.holding(
        home.resolve(".lock"),
        () -> {
          if (!tidied) {
            tidied = true;
            Litter.in(home).sweep();
          }
          if (!exists(home.resolve(UPGRADED))) {
            Litter.in(home).files.forEach(Upgrade::rewrite);
            write(home.resolve(UPGRADED), new byte[0]);
          }
          return action.get();
        });
  }
}
