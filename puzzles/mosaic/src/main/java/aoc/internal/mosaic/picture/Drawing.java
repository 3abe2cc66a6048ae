package aoc.internal.mosaic.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.Svg;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Rectangles and labels on white, which come out the same as PNG and as SVG. */
public final class Drawing {
  static final int FONT_SIZE = 14;

  /** A generous width for a letter, so that layout needs no font. */
  static final int LETTER_WIDTH = 8;

  private static final int INK = 0x222222;

  private record Box(int x, int y, int width, int height, int rgb) {}

  private record Label(int x, int baseline, String text) {}

  private final int width;
  private final int height;
  private final List<Box> boxes = new ArrayList<>();
  private final List<Label> labels = new ArrayList<>();

  Drawing(int width, int height) {
    this.width = width;
    this.height = height;
    box(0, 0, width, height, 0xffffff);
  }

  /** Whether a file's name asks for a picture. */
  public static boolean isPicture(Path file) {
    return hasExtension(file, ".png") || hasExtension(file, ".svg");
  }

  /** Whether a file's name asks for a picture of any common kind, even one that cannot be made. */
  public static boolean looksLikePicture(Path file) {
    return Stream.of(".png", ".svg", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tiff", ".pdf")
        .anyMatch(extension -> hasExtension(file, extension));
  }

  /** Refuses a file whose name asks for no picture, or that holds something else. */
  public static void requirePicture(Path file) {
    if (!isPicture(file)) {
      throw new BadInputException("cannot save a picture as " + file + ": use .png or .svg");
    }
    kindOf(file).check(file);
  }

  private static OutputKind kindOf(Path file) {
    return hasExtension(file, ".png") ? OutputKind.PNG : OutputKind.SVG;
  }

  /** Writes a PNG or an SVG, by the file's name. */
  public void save(Path file) throws IOException {
    requirePicture(file);
    kindOf(file).write(file, hasExtension(file, ".png") ? png() : svg().getBytes(UTF_8));
  }

  void box(int x, int y, int width, int height, int rgb) {
    boxes.add(new Box(x, y, width, height, rgb));
  }

  void frame(int x, int y, int width, int height, int thickness, int rgb) {
    box(x, y, width, thickness, rgb);
    box(x, y + height - thickness, width, thickness, rgb);
    box(x, y, thickness, height, rgb);
    box(x + width - thickness, y, thickness, height, rgb);
  }

  void label(int x, int baseline, String text) {
    labels.add(new Label(x, baseline, text));
  }

  private byte[] png() throws IOException {
    System.setProperty("java.awt.headless", "true");
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    try {
      for (Box box : boxes) {
        pen.setColor(new Color(box.rgb()));
        pen.fillRect(box.x(), box.y(), box.width(), box.height());
      }
      labels.forEach(label -> write(pen, label));
    } catch (RuntimeException | InternalError | LinkageError e) {
      throw new IOException("this Java cannot draw text, perhaps for want of fonts: use .svg", e);
    } finally {
      pen.dispose();
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  private static void write(Graphics2D pen, Label label) {
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, FONT_SIZE));
    pen.setColor(new Color(INK));
    pen.drawString(label.text(), label.x(), label.baseline());
  }

  private String svg() {
    Svg svg = new Svg(width, height, "font-size=%s shape-rendering=crispEdges", FONT_SIZE);
    for (Box box : boxes) {
      String place = "x=%s y=%s width=%s height=%s fill=%s";
      svg.shape("rect", place, box.x(), box.y(), box.width(), box.height(), hex(box.rgb()));
    }
    for (Label label : labels) {
      svg.text(label.text(), "x=%s y=%s fill=%s", label.x(), label.baseline(), hex(INK));
    }
    return svg.toString();
  }

  private static String hex(int rgb) {
    return "#%06x".formatted(rgb);
  }

  private static boolean hasExtension(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
