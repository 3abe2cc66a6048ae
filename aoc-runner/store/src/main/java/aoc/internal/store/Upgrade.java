package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.StandIns;
import aoc.internal.kit.TextFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Brings a store of release 1 up to date, once. That release kept files in Windows-1252 and in
 * unmarked UTF-16. Each becomes the UTF-8 of the very text that it saw, so every hash still holds.
 */
final class Upgrade {
  private Upgrade() {}

  /** Converts a file if it needs that. The caller holds the lock. */
  static void rewrite(Path file) {
    if (!("" + file.getFileName()).matches("[^.]+|[^.].*\\.(txt|tsv)") || !Files.isReadable(file)) {
      return;
    }
    byte[] old = Disk.bytes(file, Rows.LARGEST_FILE).orElseThrow();
    byte[] converted = convert(file, old);
    if (!Arrays.equals(old, converted)) {
      try {
        // A link is kept and replaced as a link: what it leads to is not ours to change.
        Path draft = file.resolveSibling(".0.tmp");
        Files.copy(file, Path.of(file + ".original"), NOFOLLOW_LINKS, REPLACE_EXISTING);
        AtomicFiles.writePrivate(draft, new String(converted, UTF_8));
        AtomicFiles.move(draft, file);
      } catch (IOException e) {
        throw StoreException.cannot("convert", file, e);
      }
    }
  }

  /** What the file holds after the upgrade. One that was damaged before stays as it is. */
  static byte[] convert(Path file, byte[] bytes) {
    try {
      TextFile.decode(bytes);
      return bytes;
    } catch (BadInputException e) {
      boolean table = file.toString().endsWith(".tsv") && bytes[0] == '#';
      if (!table && (bytes.length > Input.MAX_BYTES || StandIns.identify(bytes).isPresent())) {
        return bytes;
      }
      String text = table ? withoutSpoiledRows(asReleaseOne(bytes)) : asReleaseOne(bytes);
      return text.indexOf('\0') < 0 ? text.getBytes(UTF_8) : bytes;
    }
  }

  private static String asReleaseOne(byte[] bytes) {
    boolean wide = bytes.length > 1 && (bytes[0] == 0) != (bytes[1] == 0);
    Charset charset = !wide ? UTF_8 : bytes[0] == 0 ? UTF_16BE : UTF_16LE;
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }

  /** Release 1.0 could write rows that no release has ever read back. */
  private static String withoutSpoiledRows(String table) {
    return table
        .lines()
        .filter(row -> row.length() <= Input.MAX_BYTES && row.indexOf('\0') < 0)
        .collect(joining("\n", "", "\n"));
  }
}
