package aoc.internal.core.worker;

import aoc.internal.store.FileTrees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A worker that lets no input out. What its solvers print is dropped. A program in another language
 * gets its input as a temporary file, and a worker is killed and cannot tidy up, so it has a
 * temporary folder of its own, which is deleted from here, after Ctrl-C too.
 */
public final class SecretWorker implements AutoCloseable {
  private final Path temporary;
  private final WorkerRunner runner;

  /** The function makes a worker that has some more JVM options. */
  public SecretWorker(Function<List<String>, WorkerRunner> withOptions) throws IOException {
    temporary = Files.createTempDirectory("aoc-secret-");
    temporary.toFile().deleteOnExit();
    runner = withOptions.apply(List.of("-Djava.io.tmpdir=" + temporary));
    runner.silence();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  public WorkerRunner runner() {
    return runner;
  }

  @Override
  public synchronized void close() {
    runner.cancel();
    runner.close();
    try {
      FileTrees.delete(temporary);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
