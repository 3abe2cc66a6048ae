package aoc.internal.patterns;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;

class GifTest {
  @Test
  void framesKeepTheirColoursAndLoop() throws IOException {
    byte[] gif = Gif.encode(List.of(dot(0x123456), dot(0xfedcba)), Duration.ofMillis(250));

    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif)));
    assertThat(reader.getNumImages(true)).isEqualTo(2);
    assertThat(reader.read(0).getRGB(2, 1)).isEqualTo(0xff123456);
    assertThat(reader.read(1).getRGB(2, 1)).isEqualTo(0xfffedcba);
    assertThat(reader.read(1).getRGB(0, 0)).isEqualTo(0xff000000);
    assertThat(new String(gif, ISO_8859_1)).startsWith("GIF89a").containsOnlyOnce("NETSCAPE2.0");
    assertThat(gif).as("a delay of 25").containsSequence(0x21, 0xf9 - 256, 4, 0, 25, 0);
  }

  private static BufferedImage dot(int colour) {
    BufferedImage image = new BufferedImage(4, 3, BufferedImage.TYPE_INT_RGB);
    image.setRGB(2, 1, colour);
    return image;
  }
}
