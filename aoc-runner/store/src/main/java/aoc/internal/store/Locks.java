package aoc.internal.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Locks that hold across threads and processes. The system frees them when a process dies. */
final class Locks {
  /** A file lock belongs to the whole process, so its threads queue here first. */
  private static final Map<Path, ReentrantLock> QUEUES = new ConcurrentHashMap<>();

  private Locks() {}

  static <T> T holding(Path file, Supplier<T> action) {
    ReentrantLock queue = QUEUES.computeIfAbsent(file, unused -> new ReentrantLock());
    queue.lock();
    try {
      if (queue.getHoldCount() > 1) {
        return action.get();
      }
      Path folder = requireNonNull(file.getParent());
      if (!Files.isDirectory(folder)) {
        Disk.createPrivateFolder(folder);
      }
      try (FileChannel channel =
          FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        channel.lock();
        return action.get();
      }
    } catch (IOException e) {
      throw StoreException.cannot("write", file, e);
    } finally {
      queue.unlock();
    }
  }
}
