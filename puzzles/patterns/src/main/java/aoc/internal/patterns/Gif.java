package aoc.internal.patterns;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes animated GIFs that loop for ever. */
public final class Gif {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private Gif() {}

  /**
   * Encodes one or more frames of equal size, each shown for {@code delay}. Frames are taken one at
   * a time, so they may be drawn on demand. Those with an {@code IndexColorModel} are the quickest.
   */
  public static byte[] encode(Iterable<BufferedImage> frames, Duration delay) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      boolean first = true;
      for (BufferedImage frame : frames) {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        metadata.setFromTree(FORMAT, animated(metadata, delay, first));
        writer.writeToSequence(new IIOImage(frame, null, metadata), null);
        first = false;
      }
      if (first) {
        throw new IllegalArgumentException("a GIF needs at least one frame");
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  private static IIOMetadataNode animated(IIOMetadata defaults, Duration delay, boolean first) {
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    // Keeps the size but not the default palette, so that the frame's own colours are used.
    IIOMetadataNode descriptor = (IIOMetadataNode) defaults.getAsTree(FORMAT).getFirstChild();
    descriptor.setAttribute("interlaceFlag", "FALSE"); // The JDK garbles short interlaced images.
    root.appendChild(descriptor);
    IIOMetadataNode control = child(root, "GraphicControlExtension");
    control.setAttribute("disposalMethod", "none");
    control.setAttribute("userInputFlag", "FALSE");
    control.setAttribute("transparentColorFlag", "FALSE");
    control.setAttribute("transparentColorIndex", "0");
    // In hundredths of a second. Browsers take anything under 2 for 10.
    control.setAttribute("delayTime", "" + Math.max(2, Math.min(0xffff, delay.toMillis() / 10)));
    if (first) {
      IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0});
    }
    return root;
  }

  private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
    IIOMetadataNode child = new IIOMetadataNode(name);
    parent.appendChild(child);
    return child;
  }
}
