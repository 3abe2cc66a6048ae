package aoc.internal.mosaic;

import aoc.internal.mosaic.picture.Drawing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** Where an analysis saves its picture. A wrong name is refused before any work is done. */
final class PictureOption {
  static final class PictureFile implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) {
      Drawing.requirePicture(Path.of(name));
      return Path.of(name);
    }
  }

  @Option(
      names = "--save",
      paramLabel = "FILE",
      converter = PictureFile.class,
      description = "Save the picture as .png or .svg. May be repeated.")
  private List<Path> files = new ArrayList<>();

  boolean isWanted() {
    return !files.isEmpty();
  }

  void save(Supplier<Drawing> drawing) throws IOException {
    for (Path file : files) {
      drawing.get().save(file);
    }
  }
}
