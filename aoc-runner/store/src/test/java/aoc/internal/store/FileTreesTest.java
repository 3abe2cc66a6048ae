package aoc.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTreesTest {
  @TempDir Path scratch;

  @Test
  void twoMayDeleteTheSameFolderAtOnce() throws Exception {
    Path root = scratch.resolve("root");
    for (int round = 0; round < 20; round++) {
      for (int i = 0; i < 50; i++) {
        Files.createFile(Files.createDirectories(root.resolve(i + "/inner")).resolve("file"));
      }
      FutureTask<Path> rival =
          new FutureTask<>(
              () -> {
                FileTrees.delete(root);
                return root;
              });
      new Thread(rival).start();

      FileTrees.delete(root);

      assertThat(rival.get()).doesNotExist();
    }
  }

  @Test
  void deletesALinkAndNotWhatItLeadsTo() throws Exception {
    Path kept = Files.createFile(Files.createDirectory(scratch.resolve("kept")).resolve("file"));
    Path root = Files.createDirectory(scratch.resolve("root"));
    Files.createSymbolicLink(root.resolve("link"), kept.getParent());

    FileTrees.delete(root);

    assertThat(root).doesNotExist();
    assertThat(kept).exists();
  }
}
